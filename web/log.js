import { textElement } from "./dom.js";

const MOST_ENTRIES = 300;

/** A row of the `map` command: it has rock, ground or the hero in it, and no words. */
const DRAWING = /^(?!.*[a-z]{2},? [a-z]{2}).*([#@]|\.\.)/i;

/**
 * Adds one entry to the live region, whole, so that a screen reader gets one change to speak.
 *
 * The first line is itself the heading. A heading of its own would be heard before the news, and
 * would repeat either the reply or the command. The echo of the command is for the eye only.
 *
 * @param {HTMLElement} log
 * @param {string[]} lines
 * @param {{typed?: string, kind?: "danger" | "notice"}} details
 */
export function addEntry(log, lines, { typed, kind }) {
  const entry = document.createElement("div");
  entry.className = kind ? `entry ${kind}` : "entry";
  if (typed) {
    const echo = textElement("p", typed);
    echo.className = "typed";
    echo.setAttribute("aria-hidden", "true");
    entry.append(echo);
  }
  lines.forEach((line, index) => {
    const element = textElement(index === 0 ? "h2" : "p", line);
    if (DRAWING.test(line)) element.className = "drawing";
    entry.append(element);
  });
  log.append(entry);
  if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
  showNewest(log);
}

/**
 * Scrolls to the start of the newest entry, which is where any danger is told.
 * @param {HTMLElement} log
 */
export function showNewest(log) {
  const entry = log.lastElementChild;
  if (entry instanceof HTMLElement) log.scrollTo(0, entry.offsetTop);
}
