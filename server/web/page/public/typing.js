/** Keeps what is typed in the field that it was meant for. */

const PAUSE_MS = 1000;
let lastKeyAt = -Infinity;

/**
 * Sends letters that are typed elsewhere on the page to the field, and notes when the player is typing.
 * @param {() => HTMLElement} currentField
 */
export function watchTyping(currentField) {
  document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
    if ([...key].length !== 1 || altKey || ctrlKey || metaKey) return;
    lastKeyAt = performance.now();
    // A space presses a button, or scrolls the log.
    if (target instanceof Element && !target.matches("input, textarea, select") && key !== " ") currentField().focus();
  });
}

/** Waits until the player is not in the middle of a word. */
export async function pauseInTyping() {
  while (performance.now() - lastKeyAt < PAUSE_MS) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS / 10));
  }
}
