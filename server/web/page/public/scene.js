/** @import { Cell } from "./cells.js" */
/** @import { Mark } from "./protocol.js" */
import { CORNERS } from "./cells.js";
import { relativeTo } from "./compass.js";
import { Painter } from "./painter.js";

/** @typedef {{right: number, ahead: number, up: number}} Spot A place in steps from the eye. */

/** The eye is at the back of the hero's cell, so that the cells diagonally ahead are in view. */
const EYE_BACK = 0.45;
/** Anything nearer than this is cut off, since it has no place in the picture. */
const NEAREST = 0.05;
const FLOOR = -0.55;
const CEILING = 0.45;
/** As a share of the canvas's width. A half gives a view of 90 degrees. */
const FOCAL_LENGTH = 0.5;
/** As shares of the canvas's width. */
const SMALLEST_CREATURE = 0.05;
const EDGE_BADGE = 0.1;
const CREATURES = ["enemy", "sleeper", "friend"];

/**
 * Draws what lies ahead of the hero in perspective, far cells first so that near ones hide them.
 * @param {HTMLCanvasElement} canvas
 * @param {Cell[]} cells
 * @param {Mark[]} marks
 * @param {number} facing The bearing to look along.
 */
export function drawScene(canvas, cells, marks, facing) {
  const painter = new Painter(canvas);
  const focus = canvas.width * FOCAL_LENGTH;

  /** @type {(cell: Cell | Mark, offset: number[], up: number) => Spot} */
  const spot = ({ east, south }, [x, y], up) => {
    const { right, ahead } = relativeTo(east + x, south + y, facing);
    return { right, ahead: ahead + EYE_BACK, up };
  };
  /** @param {Spot} spot */
  const project = ({ right, ahead, up }) => ({ x: (right * focus) / ahead, y: (-up * focus) / ahead });
  /** @type {(mark: Mark, at: Spot, size: number) => void} */
  const badge = (mark, at, size) => {
    if (at.ahead > EYE_BACK + NEAREST) painter.badge(mark, project(at), (size * focus) / at.ahead);
  };

  for (const cell of cells.filter(({ opaque }) => !opaque)) {
    const tile = CORNERS.map((corner) => spot(cell, corner, FLOOR));
    painter.polygon(clip(tile).map(project), "ground", "rock");
  }
  for (const cell of [...cells].sort((a, b) => distance(b) - distance(a))) {
    const here = marks.filter(({ east, south, kind }) => east === cell.east && south === cell.south && !CREATURES.includes(kind));
    if (!cell.opaque) {
      for (const mark of here) {
        // A door that can be seen through is a sign overhead, so that it hides nothing beyond it.
        badge(mark, spot(cell, [0, 0], mark.kind === "door" ? CEILING : FLOOR + 0.2), 0.4);
      }
      continue;
    }
    for (const { from, to, middle } of sidesTowardHero(cell)) {
      const wall = [spot(cell, from, FLOOR), spot(cell, to, FLOOR), spot(cell, to, CEILING), spot(cell, from, CEILING)];
      const stone = middle[0] === 0 ? "rock-shade" : "rock";
      painter.polygon(clip(wall).map(project), here.some(({ kind }) => kind === "door") ? "door" : stone, "paper");
      for (const mark of here) badge(mark, spot(cell, middle, 0), 0.4);
    }
  }

  // Whoever the words name is shown: over any corner that would hide it, or else at the nearer edge.
  const atEdge = { left: 0, right: 0 };
  for (const mark of marks.filter(({ kind }) => CREATURES.includes(kind)).sort((a, b) => distance(b) - distance(a))) {
    const at = spot(mark, [0, 0], FLOOR + 0.4);
    if (at.ahead > EYE_BACK + NEAREST && Math.abs(at.right) < at.ahead) {
      badge(mark, at, Math.max(0.8, (at.ahead * SMALLEST_CREATURE) / FOCAL_LENGTH));
      continue;
    }
    const size = canvas.width * EDGE_BADGE;
    const row = atEdge[at.right < 0 ? "left" : "right"]++ % Math.floor(canvas.height / size);
    const x = (at.right < 0 ? -1 : 1) * (canvas.width - size) / 2;
    painter.badge(mark, { x, y: (canvas.height - size) / 2 - row * size }, size);
  }
}

/** @param {Cell | Mark} cell */
function distance({ east, south }) {
  return Math.hypot(east, south);
}

/** @param {Cell} cell */
function sidesTowardHero({ east, south }) {
  return CORNERS.map((from, index) => {
    const to = CORNERS[(index + 1) % CORNERS.length];
    return { from, to, middle: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] };
  }).filter(({ middle }) => middle[0] * east + middle[1] * south < 0);
}

/**
 * @param {Spot[]} polygon
 * @returns {Spot[]} The part of it that is in front of the eye.
 */
function clip(polygon) {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const kept = from.ahead >= NEAREST ? [from] : [];
    if (from.ahead >= NEAREST === to.ahead >= NEAREST) return kept;
    const share = (NEAREST - from.ahead) / (to.ahead - from.ahead);
    const right = from.right + (to.right - from.right) * share;
    return [...kept, { right, ahead: NEAREST, up: from.up + (to.up - from.up) * share }];
  });
}
