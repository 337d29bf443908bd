/** The live region, which hands each reply to a screen reader. It holds no history, or Safari would read that again. */

import { find, textElement } from "./dom.js";

const NO_BREAK_SPACE = "\u00a0";
/** A browser passes on changes in batches, and in no fixed order, so they are kept this far apart. */
const GAP_MS = 400;

const region = find("#live", HTMLElement);
/** @type {string[]} */
const waiting = [];
let resting = false;

/** @param {string[]} lines Those that come close behind others are told together, after the gap. */
export function announce(lines) {
  waiting.push(...lines);
  if (!resting) tell();
}

function tell() {
  resting = waiting.length > 0;
  if (!resting) return;
  // One element holds all the lines. Given one for each, Orca speaks them in no fixed order.
  const text = waiting.splice(0).join("\n");
  // Orca skips text that equals the last it spoke, and two misses in a row must both be heard.
  region.replaceChildren(textElement("p", text === region.textContent ? text + NO_BREAK_SPACE : text));
  setTimeout(tell, GAP_MS);
}
