/** @import { Reply } from "./protocol.js" */
import { find, textElement } from "./dom.js";

const MOST_ENTRIES = 300;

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
