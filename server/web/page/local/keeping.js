/** Whether the browser will keep the player's games. */

import { words } from "../public/language.js";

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
  if (!isStored) return words(isFramed ? "unkeptInFrame" : "unkept");
  const unanswered = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const lasts = await Promise.race([navigator.storage?.persist?.().catch(() => false), unanswered]);
  if (lasts || isInstalled) return undefined;
  return words(isFramed ? "atRiskInFrame" : "atRisk");
}
