/** @import { Mark } from "./protocol.js" */
import { textElement } from "./dom.js";
import { words } from "./language.js";
import { Painter } from "./painter.js";

const ICON_PIXELS = 80;

/**
 * Lists each sort of mark once, beside its shape. The topmost matter most, and come first.
 * @param {HTMLElement} list
 * @param {Mark[]} marks
 */
export function drawLegend(list, marks) {
  list.replaceChildren();
  for (const [name, mark] of new Map([...marks].reverse().map((mark) => [wordsFor(mark), mark]))) {
    const icon = Object.assign(document.createElement("canvas"), { width: ICON_PIXELS, height: ICON_PIXELS });
    // The painter takes its colors from the style sheet, so the icon must be in the page first.
    list.appendChild(textElement("li", name)).prepend(icon);
    new Painter(icon).badge(mark, { x: 0, y: 0 }, ICON_PIXELS * 0.95);
  }
}

/** @param {Mark} mark */
function wordsFor({ kind, name, label }) {
  if (kind === "sleeper") return words("asleep", { name });
  if (kind === "friend") return words("friendly", { name });
  return `${name} ${label}`.trim();
}
