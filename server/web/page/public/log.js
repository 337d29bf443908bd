/** The replies. The newest is in the live region, and the rest are not, or Safari reads them again. */

/** @import { Reply } from "./protocol.js" */
import { find, textElement } from "./dom.js";

const MOST_ENTRIES = 300;
const NO_BREAK_SPACE = "\u00a0";
/** A browser tells a screen reader of changes in batches, and drops what is gone by then. */
const LEAST_LIVE_MS = 500;

const earlier = find("#earlier", HTMLElement);
const newest = find("#newest", HTMLElement);
/** How many entries, at the end of the live region, have only just come. */
let fresh = 0;

/**
 * @param {string[]} lines
 * @param {number[]} drawn
 * @returns {string[]} The lines, with a sentence in place of a drawing.
 */
export function wordsOf(lines, drawn) {
  return lines.flatMap((line, index) => {
    if (!drawn.includes(index)) return line;
    return drawn.includes(index - 1) ? [] : "The map is drawn in the log.";
  });
}

/**
 * Adds a heading and a reply, so that a screen reader speaks only the reply, once and in order.
 * @param {string} title The command, or a word for what else prompted the reply.
 * @param {string[]} words
 * @param {string[]} [drawing] Its rows.
 * @param {Reply["alarm"]} [alarm]
 */
export function addEntry(title, words, drawing = [], alarm = null) {
  const heading = textElement("h2", title);
  heading.setAttribute("aria-live", "off");

  // One element holds all the lines. Given one for each, Orca speaks them in no fixed order.
  const text = words.join("\n");
  // Orca skips text that equals the last it spoke, and two misses in a row must both be heard.
  const repeated = text === newest.lastElementChild?.querySelector("p")?.textContent;

  const entry = document.createElement("div");
  entry.className = "entry";
  entry.append(heading, textElement("p", repeated ? text + NO_BREAK_SPACE : text));
  if (drawing.length > 0) entry.append(picture(drawing));
  if (alarm) entry.dataset.alarm = alarm;

  newest.append(entry);
  fresh++;
  retire();
  setTimeout(() => {
    fresh--;
    retire();
  }, LEAST_LIVE_MS);
  while (earlier.childElementCount + newest.childElementCount > MOST_ENTRIES) {
    (earlier.firstElementChild ?? newest.firstElementChild)?.remove();
  }
}

function retire() {
  earlier.append(...[...newest.children].slice(0, -Math.max(fresh, 1)));
}

/** @param {string[]} rows */
function picture(rows) {
  const element = textElement("pre", rows.join("\n"));
  element.setAttribute("aria-hidden", "true");
  element.style.setProperty("--columns", String(Math.max(...rows.map(({ length }) => length))));
  return element;
}
