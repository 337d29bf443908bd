/** @import { Mark } from "./protocol.js" */
import { shapeOf } from "./shapes.js";

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {"paper" | "ink" | "accent" | "danger" | "thing" | "friend" | "door" | "ground" | "rock" | "rock-shade"} Color
 */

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
   * Draws a mark as the shape of its kind, with a rim that parts it from whatever lies behind.
   * @param {Mark} mark
   * @param {Point} middle
   * @param {number} size
   * @param {number} [turn] Radians clockwise.
   */
  badge(mark, { x, y }, size, turn = 0) {
    const { path, color, hollow, text } = shapeOf(mark);
    const context = this.#context;
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.scale(size / 20, size / 20);
    context.lineWidth = 3;
    context.strokeStyle = this.#color("paper");
    context.stroke(path);
    context.fillStyle = this.#color(hollow ? "paper" : color);
    context.fill(path);
    context.lineWidth = 1.5;
    context.strokeStyle = this.#color(color);
    context.stroke(path);
    context.font = "bold 14px monospace";
    const box = context.measureText(text);
    context.fillStyle = this.#color(hollow ? color : "paper");
    context.fillText(text, 0, (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2, 14);
    context.restore();
  }

  /** @param {Color} name */
  #color(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}
