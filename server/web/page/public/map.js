/** @import { Cell } from "./cells.js" */
/** @import { Point } from "./painter.js" */
/** @import { Mark } from "./protocol.js" */
import { CORNERS } from "./cells.js";
import { relativeTo } from "./compass.js";
import { Painter } from "./painter.js";
import { HERO, isCreature } from "./shapes.js";

/** Steps shown on each side of the hero. Few cells make large ones. */
const LEAST_REACH = 5;
const MOST_REACH = 12;
/** As a share of the canvas's width, so that a door's letter can be read however small the cells. */
const LEAST_BADGE = 1 / 15;

/** @param {Mark} mark */
function isLandmark(mark) {
  return isCreature(mark) || mark.kind === "door" || mark.kind.startsWith("stairs");
}

/**
 * Draws the ground from above. It zooms out to show creatures, doors, stairs and things. A landmark
 * that is still too far is put at the edge, with an arrow.
 * @param {HTMLCanvasElement} canvas
 * @param {Cell[]} cells
 * @param {Mark[]} marks
 * @param {number} facing The hero's bearing.
 * @param {number} up The bearing at the top of the map.
 * @returns {Mark[]} Those that are on show.
 */
export function drawMap(canvas, cells, marks, facing, up) {
  const painter = new Painter(canvas);
  if (cells.length === 0) return [];
  /** @param {Mark} mark */
  const steps = ({ east, south }) => Math.max(...Object.values(relativeTo(east, south, up)).map(Math.abs));
  const wanted = marks.filter((mark) => isLandmark(mark) || mark.kind === "thing").map(steps);
  const reach = Math.min(Math.max(LEAST_REACH, ...wanted), MOST_REACH);
  const size = canvas.width / (2 * reach + 3);
  const large = Math.max(size, canvas.width * LEAST_BADGE);

  /** @type {(east: number, south: number) => Point} */
  const place = (east, south) => {
    const { right, ahead } = relativeTo(east, south, up);
    return { x: right * size, y: -ahead * size };
  };

  for (const { east, south, opaque } of cells) {
    const square = CORNERS.map(([x, y]) => place(east + x, south + y));
    painter.polygon(square, opaque ? "rock" : "ground", "paper");
  }
  const shown = marks.filter((mark) => isLandmark(mark) || steps(mark) <= reach + 1);
  for (const mark of shown) {
    const isBeyond = isLandmark(mark) && steps(mark) > reach + 0.5;
    const share = isBeyond ? (reach - 0.5) / steps(mark) : 1;
    const middle = place(mark.east * share, mark.south * share);
    if (isBeyond) painter.polygon(arrowFrom(middle, large), "ink", "paper");
    // A creature keeps close to its cell's size, so that a crowd does not hide its own members.
    const badge = isCreature(mark) ? Math.min(large, size * 1.25) : isLandmark(mark) ? large : size;
    painter.badge(mark, middle, badge);
  }
  painter.badge(HERO, place(0, 0), size * 1.1, facing - up);
  return [HERO, ...shown];
}

/**
 * @param {Point} middle
 * @param {number} size
 * @returns {Point[]} An arrowhead beside a badge, which points away from the hero.
 */
function arrowFrom({ x, y }, size) {
  const away = Math.atan2(y, x);
  return [[0, 1.1], [0.45, 0.7], [-0.45, 0.7]].map(([turn, length]) => ({
    x: x + Math.cos(away + turn) * length * size,
    y: y + Math.sin(away + turn) * length * size,
  }));
}
