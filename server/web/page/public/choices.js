/** The server's choices, as buttons. */

/** @import { Choice, Reply } from "./protocol.js" */
import { find, textElement } from "./dom.js";
import { load, store } from "./storage.js";

const GROUPS = ["answer", "danger", "move", "here", "more"];
const STORAGE_KEY = "earshot.name";
/** The keys that press the first ten choices. */
export const DIGITS = [..."1234567890"];

const answers = find("#answers", HTMLElement);
const others = find("#choices", HTMLElement);
const first = find("#first", HTMLButtonElement);

first.addEventListener("click", () => choiceButtons()[0]?.focus());

/** @returns {HTMLButtonElement[]} In the page's order. */
export function choiceButtons() {
  return [answers, others].flatMap((box) => [...box.querySelectorAll("button")]);
}

/**
 * Shows a reply's choices. A button that stays keeps the focus. If it goes, or a new question
 * comes, the focus moves to the start of the list and to no button, so that a second press does
 * nothing that was not chosen.
 * @param {Reply} reply
 * @param {HTMLElement} fallback What takes the focus if there are no choices left.
 */
export function showChoices(reply, fallback) {
  const focused = document.activeElement;
  const wasChoosing = focused instanceof HTMLElement && focused.closest("#answers, #acts") !== null;
  const choices = reply.closed ? [] : withLastName(reply).sort((a, b) => rank(a) - rank(b));
  const isNewQuestion = fill(answers, choices.filter(({ group }) => group === "answer"));
  fill(others, choices.filter(({ group }) => group !== "answer"));
  first.hidden = choices.length === 0;
  choiceButtons().forEach((button, index) => {
    if (index < DIGITS.length) button.dataset.key = DIGITS[index];
    else delete button.dataset.key;
  });

  if (!wasChoosing) return;
  const stays = focused.isConnected && !focused.matches("[hidden], :disabled") && !isNewQuestion;
  const start = [answers, others].find(({ hidden }) => !hidden) ?? fallback;
  (stays ? focused : start).focus({ preventScroll: true });
}

/** @param {Choice} choice */
function rank({ group }) {
  return GROUPS.includes(group) ? GROUPS.indexOf(group) : GROUPS.length;
}

/**
 * Remembers the player's name, and offers it first when a name is asked for.
 * @param {Reply} reply
 * @returns {Choice[]}
 */
function withLastName({ name, secret, choices }) {
  const last = load("localStorage", STORAGE_KEY).name;
  if (name !== null && name !== last) store("localStorage", STORAGE_KEY, { name });
  if (name !== null || secret || typeof last !== "string") return [...choices];
  return [{ label: `Play as ${last}`, line: last, group: "answer" }, ...choices];
}

/**
 * Touches only the buttons that change, so that a screen reader's cursor keeps its place too.
 * @param {HTMLElement} box
 * @param {Choice[]} choices
 * @returns {boolean} Whether any is new.
 */
function fill(box, choices) {
  const spare = new Set(box.querySelectorAll("button"));
  const buttons = choices.map(({ label, line, group }) => {
    const old = [...spare].find(({ value, textContent }) => value === line && textContent === label);
    if (old) spare.delete(old);
    const button = old ?? Object.assign(textElement("button", label), { type: "button", value: line });
    button.dataset.group = group;
    return button;
  });
  const anyNew = buttons.some(({ isConnected }) => !isConnected);
  for (const button of spare) button.remove();
  buttons.forEach((button, index) => {
    if (box.children[index] !== button) box.insertBefore(button, box.children[index] ?? null);
  });
  box.hidden = buttons.length === 0;
  return anyNew;
}
