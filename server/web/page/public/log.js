import { textElement } from "./dom.js";

const MOST_ENTRIES = 300;
const NO_BREAK_SPACE = "\u00a0";

/**
 * Adds a heading and a reply to the live region, so that a screen reader speaks only the reply,
 * once and in order.
 * @param {HTMLElement} log
 * @param {string} title The command, or a word for what else prompted the reply.
 * @param {string[]} lines
 * @param {boolean} [danger]
 */
export function addEntry(log, title, lines, danger = false) {
  const heading = textElement("h2", title);
  heading.setAttribute("aria-live", "off");

  // One element holds all the lines. Given one for each, Orca speaks them in no fixed order.
  const text = lines.join("\n");
  // Orca skips text that equals the last it spoke, and two misses in a row must both be heard.
  const repeated = text === log.lastElementChild?.textContent;
  const reply = textElement("p", repeated ? text + NO_BREAK_SPACE : text);
  reply.classList.toggle("danger", danger);
  reply.classList.toggle("drawing", isDrawing(text));

  log.append(heading, reply);
  while (log.childElementCount > 2 * MOST_ENTRIES) log.firstElementChild?.remove();
  showNewest(log);
}

/**
 * Scrolls to the start of the newest entry, which is where any danger is told.
 * @param {HTMLElement} log
 */
export function showNewest(log) {
  const heading = log.lastElementChild?.previousElementSibling;
  if (heading instanceof HTMLElement) log.scrollTo(0, heading.offsetTop);
}

/**
 * @param {string} text
 * @returns {boolean} Whether it answers the `map` command: it has the hero in it, and no words.
 */
function isDrawing(text) {
  return text.includes("@") && !/[a-z]{2} [a-z]{2}/i.test(text);
}
