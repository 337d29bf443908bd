/** How each kind of mark looks. No two kinds differ by color alone. */

/** @import { Color } from "./painter.js" */
/** @import { Mark } from "./protocol.js" */

/**
 * @typedef {object} Shape
 * @property {string} outline An SVG path, in a square from -10 to 10.
 * @property {Color} color
 * @property {boolean} [hollow]
 * @property {"symbol" | "label"} [shows] What is written on it.
 */

const CIRCLE = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z";
const HORNED = "M-9-9l5 3h8l5-3v10l-5 8h-8l-5-8z";

/** @type {Record<string, Shape>} */
const SHAPES = {
  hero: { outline: "M0-9l8 17l-8-4l-8 4z", color: "accent" },
  enemy: { outline: HORNED, color: "danger", shows: "symbol" },
  sleeper: { outline: HORNED, color: "danger", hollow: true, shows: "symbol" },
  friend: { outline: CIRCLE, color: "friend", shows: "symbol" },
  thing: { outline: "M0-8l2 6l6 2l-6 2l-2 6l-2-6l-6-2l6-2z", color: "thing" },
  fixture: { outline: "M-8-8h16v16h-16z", color: "ink", hollow: true, shows: "symbol" },
  door: { outline: "M-7 9v-11a7 7 0 0 1 14 0v11z", color: "door", shows: "label" },
  stairs_up: { outline: "M-9 8v-5h6v-5h6v-6h6v16z", color: "ink", hollow: true },
  stairs_down: { outline: "M9 8v-5h-6v-5h-6v-6h-6v16z", color: "ink" },
  hazard: { outline: "M-9-7h18l-9 16z", color: "danger", hollow: true, shows: "symbol" },
  cloud: { outline: "M-5 6a4 4 0 0 1-1-8a6 6 0 0 1 12 0a4 4 0 0 1-1 8z", color: "rock", hollow: true },
  ground: { outline: "M-6-1l2-4M2-2l2-4M-3 6l2-4M4 5l2-4", color: "rock" },
};

/** The symbols of doors that are shut. Any other is drawn hollow. */
const SHUT = ["+", "&"];

/** @type {Mark} */
export const HERO = { east: 0, south: 0, kind: "hero", name: "you", symbol: "@", label: "" };

/**
 * @param {Mark} mark
 * @returns {{path: Path2D, color: Color, hollow: boolean, text: string}}
 */
export function shapeOf(mark) {
  const { outline, color, hollow = false, shows } = SHAPES[mark.kind] ?? SHAPES.fixture;
  const isDoorway = mark.kind === "door" && !SHUT.includes(mark.symbol);
  return { path: new Path2D(outline), color, hollow: hollow || isDoorway, text: shows ? mark[shows] : "" };
}
