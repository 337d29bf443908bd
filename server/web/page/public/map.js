/** @import { Cell } from "./cells.js" */
/** @import { Point } from "./painter.js" */
/** @import { Mark } from "./protocol.js" */
import { CORNERS } from "./cells.js";
import { relativeTo } from "./compass.js";
import { Painter } from "./painter.js";
import { HERO } from "./shapes.js";

/** The fewest steps across the map. Few cells make large ones. */
const LEAST_SPAN = 11;
/** Steps left around what must be shown. */
const MARGIN = 2;
/** Just outside the cells that the server sends. What is farther is drawn there. */
const FARTHEST = 13.5;
/** As a share of the canvas's width, so that a door's letter can be read however small the cells. */
const LEAST_BADGE = 1 / 15;

/** @param {Mark} mark */
function mustShow({ kind }) {
  return !["ground", "cloud", "hazard"].includes(kind);
}

/**
 * Draws the ground from above, as large as will show the hero and all creatures, doors, stairs and
 * things. One that is too far is drawn nearer, with an arrow.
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

  /** @type {(east: number, south: number) => Point} In steps from the hero. */
  const turned = (east, south) => {
    const { right, ahead } = relativeTo(east, south, up);
    return { x: right, y: -ahead };
  };
  const spots = [...marks, HERO].map((mark) => {
    const share = Math.min(1, FARTHEST / Math.max(Math.abs(mark.east), Math.abs(mark.south)));
    return { mark, at: turned(mark.east * share, mark.south * share), isFarther: share < 1 };
  });
  const { middle, span } = frame(spots.filter(({ mark }) => mustShow(mark)).map(({ at }) => at));
  const size = canvas.width / span;
  /** @param {Point} point */
  const place = ({ x, y }) => ({ x: (x - middle.x) * size, y: (y - middle.y) * size });

  for (const { east, south, opaque } of cells) {
    const square = CORNERS.map(([x, y]) => place(turned(east + x, south + y)));
    painter.polygon(square, opaque ? "rock" : "ground", "paper");
  }
  const shown = spots.filter(({ at }) => Object.values(place(at)).every((way) => Math.abs(way) < canvas.width / 2));
  for (const { mark, at, isFarther } of shown) {
    const badge = Math.max(size * 1.1, mark.label ? canvas.width * LEAST_BADGE : 0);
    if (isFarther) painter.polygon(arrowFrom(place(at), Math.atan2(at.y, at.x), badge), "ink", "paper");
    painter.badge(mark, place(at), badge, mark === HERO ? facing - up : 0);
  }
  return shown.map(({ mark }) => mark);
}

/**
 * @param {Point[]} points
 * @returns {{middle: Point, span: number}} A square that holds them all.
 */
function frame(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const span = Math.max(LEAST_SPAN, Math.max(right - left, bottom - top) + 2 * MARGIN + 1);
  return { middle: { x: (left + right) / 2, y: (top + bottom) / 2 }, span };
}

/**
 * @param {Point} middle
 * @param {number} away Its angle.
 * @param {number} size
 * @returns {Point[]} An arrowhead beside a badge.
 */
function arrowFrom({ x, y }, away, size) {
  return [[0, 1.1], [0.45, 0.7], [-0.45, 0.7]].map(([turn, length]) => ({
    x: x + Math.cos(away + turn) * length * size,
    y: y + Math.sin(away + turn) * length * size,
  }));
}
