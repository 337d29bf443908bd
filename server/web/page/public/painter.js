/** @import { Cell } from "./cells.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {"paper" | "ink" | "accent" | "danger" | "thing" | "ground" | "rock" | "rock-shade"} Color */

/** @type {Partial<Record<Cell["kind"], Color>>} */
const BADGE_COLORS = { hero: "accent", monster: "danger", thing: "thing", feature: "ink" };

/** Draws one picture on a canvas, in the style sheet's colors. The origin is the canvas's middle. */
export class Painter {
  #context;
  #style;

  /** @param {HTMLCanvasElement} canvas It is cleared. */
  constructor(canvas) {
    const { width, height } = canvas;
    this.#style = getComputedStyle(canvas);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#context.setTransform(1, 0, 0, 1, width / 2, height / 2);
    this.#context.fillStyle = this.#color("paper");
    this.#context.fillRect(-width / 2, -height / 2, width, height);
    this.#context.textAlign = "center";
    this.#context.lineJoin = "round";
    this.#context.lineWidth = 2;
  }

  /**
   * @param {Point[]} points
   * @param {Color} fill
   * @param {Color} outline
   */
  polygon(points, fill, outline) {
    this.#context.beginPath();
    for (const { x, y } of points) this.#context.lineTo(x, y);
    this.#context.closePath();
    this.#context.fillStyle = this.#color(fill);
    this.#context.strokeStyle = this.#color(outline);
    this.#context.fill();
    this.#context.stroke();
  }

  /**
   * Draws a cell's symbol on a solid shape: round for a creature and square for anything else,
   * so that color is not all that tells them apart. Bare rock and ground have none.
   * @param {Cell} cell
   * @param {Point} middle
   * @param {number} size
   */
  badge({ kind, symbol }, { x, y }, size) {
    const color = BADGE_COLORS[kind];
    if (!color) return;
    const context = this.#context;
    context.beginPath();
    if (kind === "hero" || kind === "monster") context.arc(x, y, size / 2, 0, 2 * Math.PI);
    else context.rect(x - size * 0.4, y - size * 0.4, size * 0.8, size * 0.8);
    context.fillStyle = this.#color(color);
    context.strokeStyle = this.#color("paper");
    context.fill();
    context.stroke();
    context.font = `bold ${size * 0.8}px monospace`;
    const box = context.measureText(symbol);
    context.fillStyle = this.#color("paper");
    context.fillText(symbol, x, y + (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2);
  }

  /** @param {Color} name */
  #color(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}
