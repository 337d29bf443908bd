/** @import { Cell } from "./cells.js" */
import { CORNERS } from "./cells.js";
import { relativeTo } from "./compass.js";
import { Painter } from "./painter.js";

/** Steps shown on each side of the hero. Few cells make large ones. */
const LEAST_REACH = 5;

/** The arrow that shows which way the hero faces, as steps east and south when facing north. */
const ARROW = [[0, -0.95], [0.35, -0.45], [-0.35, -0.45]];

/**
 * Draws the ground from above. It zooms out as far as it must to show every monster.
 * @param {HTMLCanvasElement} canvas
 * @param {Cell[]} cells
 * @param {number} facing The hero's bearing.
 * @param {number} up The bearing at the top of the map.
 */
export function drawMap(canvas, cells, facing, up) {
  const painter = new Painter(canvas);
  const monsterOffsets = cells
    .filter(({ kind }) => kind === "monster")
    .flatMap(({ east, south }) => Object.values(relativeTo(east, south, up)).map(Math.abs));
  const size = canvas.width / (2 * Math.max(LEAST_REACH, ...monsterOffsets) + 1);

  /** @type {(east: number, south: number, heading?: number) => {x: number, y: number}} */
  const place = (east, south, heading = up) => {
    const { right, ahead } = relativeTo(east, south, heading);
    return { x: right * size, y: -ahead * size };
  };

  for (const { east, south, opaque } of cells) {
    const square = CORNERS.map(([x, y]) => place(east + x, south + y));
    painter.polygon(square, opaque ? "rock" : "ground", "paper");
  }
  for (const cell of cells) painter.badge(cell, place(cell.east, cell.south), size);
  painter.polygon(ARROW.map(([x, y]) => place(x, y, up - facing)), "accent", "paper");
}
