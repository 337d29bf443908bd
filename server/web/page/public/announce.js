/** The live region, which hands each reply to a screen reader. It holds no history, or Safari would read that again. */

import { find, textElement } from "./dom.js";

const NO_BREAK_SPACE = "\u00a0";
/** A browser passes on changes in batches, and in no fixed order, so they are kept this far apart. */
const GAP_MS = 400;

/** VoiceOver drops what is announced as the focus moves. */
const AFTER_FOCUS_MS = 250;

const region = find("#live", HTMLElement);
/** @type {string[]} */
const waiting = [];
/** @type {number | undefined} */
let timer;
let restsUntil = 0;

/**
 * @param {string[]} lines Those that come close behind others are told together, after the gap.
 * @param {boolean} [focusMoved]
 */
export function announce(lines, focusMoved = false) {
  waiting.push(...lines);
  if (focusMoved) rest(AFTER_FOCUS_MS);
  else if (timer === undefined) tell();
}

/** @param {number} least How long to wait at the least, in milliseconds. */
function rest(least) {
  restsUntil = Math.max(restsUntil, performance.now() + least);
  clearTimeout(timer);
  timer = setTimeout(tell, restsUntil - performance.now());
}

function tell() {
  timer = undefined;
  if (waiting.length === 0) return;
  // One element holds all the lines. Given one for each, Orca speaks them in no fixed order.
  const text = waiting.splice(0).join("\n");
  // Orca skips text that equals the last it spoke, and two misses in a row must both be heard.
  region.replaceChildren(textElement("p", text === region.textContent ? text + NO_BREAK_SPACE : text));
  rest(GAP_MS);
}
