/** @import { Reply } from "./protocol.js" */
import { find, textElement } from "./dom.js";
import { words } from "./language.js";
import { load, store } from "./storage.js";

const MOST_ENTRIES = 300;
const STORAGE_KEY = "earshot.log";

/** @typedef {[title: string, lines: string[], drawing: string[], alarm: Reply["alarm"], language: string]} Entry */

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
    return drawn.includes(index - 1) ? [] : words("mapDrawn");
  });
}

/**
 * Adds a heading and a reply to the log.
 * @param {string} title The command, or a word for what else prompted the reply.
 * @param {string[]} lines
 * @param {string[]} [drawing] Its rows.
 * @param {Reply["alarm"]} [alarm]
 */
export function addEntry(title, lines, drawing = [], alarm = null) {
  /** @type {Entry} */
  const entry = [title, lines, drawing, alarm, document.documentElement.lang];
  entries = [...entries.slice(1 - MOST_ENTRIES), entry];
  show(entry);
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
function show([title, lines, drawing, alarm, language]) {
  const entry = Object.assign(document.createElement("div"), { lang: language });
  entry.append(textElement("h2", title), textElement("p", lines.join("\n")));
  if (drawing.length > 0) entry.append(picture(drawing));
  if (alarm) {
    entry.dataset.alarm = alarm;
    entry.firstElementChild?.setAttribute("data-word", words(alarm));
  }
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
