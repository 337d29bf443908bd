/** Drops presses that were not meant: a key held down, and a second press that could not have heard the first's reply. */

const SETTLE_MS = 600;
/** How far a finger strays between the taps of a double tap. */
const STRAY_PIXELS = 24;

let changedAt = -Infinity;
let warnedAt = -Infinity;
/** @type {{x: number, y: number, button: Element} | undefined} */
let lastTap;

/**
 * Call it when the buttons may have moved or changed.
 * @param {boolean} warns Whether the reply has a danger, a question or new ways to meet something.
 */
export function noteChange(warns) {
  changedAt = performance.now();
  warnedAt = warns ? changedAt : -Infinity;
}

/** Whether a warning has only just come. */
export function isUnheard() {
  return performance.now() - warnedAt < SETTLE_MS;
}

export function dropSlips() {
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  document.addEventListener("click", (event) => {
    const { target: button, clientX: x, clientY: y, detail } = event;
    // A click made by a key has no detail, and no place.
    if (!(button instanceof HTMLButtonElement) || detail === 0) return;
    const isSlip = lastTap && (lastTap.button !== button || isUnheard()) && performance.now() - changedAt < SETTLE_MS
      && Math.hypot(x - lastTap.x, y - lastTap.y) < STRAY_PIXELS;
    if (isSlip) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { x, y, button };
    }
  }, { capture: true });
}
