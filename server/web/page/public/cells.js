/** @import { View } from "./protocol.js" */

/**
 * @typedef {object} Cell
 * @property {number} east Steps from the hero.
 * @property {number} south
 * @property {string} symbol
 * @property {"rock" | "ground" | "hero" | "monster" | "thing" | "feature"} kind
 * @property {boolean} opaque
 */

/** @type {Record<string, Cell["kind"]>} */
const KINDS = { "#": "rock", ".": "ground", "@": "hero", "*": "thing" };

/** The corners of a cell, clockwise from the northwest, as steps east and south of its middle. */
export const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

/**
 * @param {View} view
 * @returns {Cell[]} The cells that the hero knows.
 */
export function knownCells(view) {
  const middle = (view.cells.length - 1) / 2;
  return view.cells
    .flatMap((row, y) =>
      [...row].map((symbol, x) => ({
        east: x - middle,
        south: y - middle,
        symbol,
        kind: KINDS[symbol] ?? (/\p{L}/u.test(symbol) ? "monster" : "feature"),
        opaque: view.walls[y][x] === "#",
      })))
    .filter(({ symbol }) => symbol !== " ");
}
