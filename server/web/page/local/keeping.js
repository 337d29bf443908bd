/** Whether the browser will keep the player's games. */

/** Firefox asks the player, who may never answer. */
const PATIENCE_MS = 1000;

export const isFramed = window.top !== window;
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/**
 * Asks for storage that lasts.
 * @param {boolean} isStored Whether there is any at all.
 * @returns {Promise<string | undefined>} What to tell the player, unless it was granted.
 */
export async function warningOfLoss(isStored) {
  const wayOut = isFramed ? "Open the game in a tab of its own" : "Add this page to your home screen";
  if (!isStored) {
    const other = isFramed ? wayOut : "Allow this site to store data";
    return `This browser will not keep your games. ${other}, or download them before you leave, under Your games.`;
  }
  const unanswered = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const lasts = await Promise.race([navigator.storage?.persist?.().catch(() => false), unanswered]);
  if (lasts || isInstalled) return undefined;
  return `This browser may delete your games, as Safari does after a week away. ${wayOut}, or download them, under Your games.`;
}
