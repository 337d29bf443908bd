/** @import { View } from "./protocol.js" */

/**
 * @typedef {object} Cell
 * @property {number} east Steps from the hero.
 * @property {number} south
 * @property {boolean} opaque
 */

/** The corners of a cell, clockwise from the northwest, as steps east and south of its middle. */
export const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

/**
 * @param {View} view
 * @returns {Cell[]} The cells that the hero knows.
 */
export function knownCells({ walls }) {
  const middle = (walls.length - 1) / 2;
  return walls.flatMap((row, y) =>
    [...row].flatMap((wall, x) => (wall === " " ? [] : { east: x - middle, south: y - middle, opaque: wall === "#" })));
}
