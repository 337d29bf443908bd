/** @import { Reply } from "./protocol.js" */
import { find, textElement } from "./dom.js";
import { load, store } from "./storage.js";

const MOST_ENTRIES = 300;
const STORAGE_KEY = "earshot.log";

/** @typedef {[title: string, words: string[], drawing: string[], alarm: Reply["alarm"]]} Entry */

/** @type {Entry[]} */
let entries = [];

const log = find("#log", HTMLElement);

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
 * Adds a heading and a reply to the log.
 * @param {string} title The command, or a word for what else prompted the reply.
 * @param {string[]} words
 * @param {string[]} [drawing] Its rows.
 * @param {Reply["alarm"]} [alarm]
 */
export function addEntry(title, words, drawing = [], alarm = null) {
  entries = [...entries.slice(1 - MOST_ENTRIES), [title, words, drawing, alarm]];
  show([title, words, drawing, alarm]);
}

/** @param {HTMLElement} link */
export function addToNewest(link) {
  log.lastElementChild?.append(link);
}

/** Brings back what this tab had before a reload, and keeps it for the next. */
export function restoreLog() {
  const stored = load("sessionStorage", STORAGE_KEY).entries;
  if (Array.isArray(stored)) entries = stored;
  entries.forEach(show);
  // A phone may end a hidden page with no further word.
  for (const event of ["pagehide", "visibilitychange"]) {
    addEventListener(event, () => store("sessionStorage", STORAGE_KEY, { entries }));
  }
}

/** @param {Entry} parts */
function show([title, words, drawing, alarm]) {
  const entry = document.createElement("div");
  entry.append(textElement("h2", title), textElement("p", words.join("\n")));
  if (drawing.length > 0) entry.append(picture(drawing));
  if (alarm) entry.dataset.alarm = alarm;
  log.append(entry);
  if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
}

/** @param {string[]} rows */
function picture(rows) {
  const element = textElement("pre", rows.join("\n"));
  element.setAttribute("aria-hidden", "true");
  element.style.setProperty("--columns", String(Math.max(...rows.map(({ length }) => length))));
  return element;
}
