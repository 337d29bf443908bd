/** The server's choices, as buttons. */

/** @import { Choice, Reply } from "./protocol.js" */
import { find } from "./dom.js";
import { home } from "./home.js";
import { command, words } from "./language.js";

const GROUPS = ["answer", "danger", "move", "here", "more"];
const DIGITS = [..."1234567890"];
/** These have no digit, so that pressing one twice cannot confirm what the first press asked. */
const answerKeys = () => new Map([[command("yes"), "Y"], [command("no"), "N"]]);

const answers = find("#answers", HTMLElement);
const others = find("#choices", HTMLElement);
const first = find("#first", HTMLButtonElement);

/** Which ten choices have the digits. */
let tens = 0;

first.addEventListener("click", () => choiceButtons()[0]?.focus());

/** @returns {HTMLButtonElement[]} In the page's order. */
export function choiceButtons() {
  return [answers, others].flatMap((box) => [...box.querySelectorAll("button")]);
}

/** @returns {HTMLButtonElement[]} Those that take turns at the digits. While a yes is awaited, only answers do. */
export function numberedButtons() {
  const buttons = choiceButtons();
  const awaitsYes = buttons.some(({ value }) => value === command("yes"));
  return buttons.filter(({ value, parentElement }) => !answerKeys().has(value) && (!awaitsYes || parentElement === answers));
}

/** Gives the digits to the next ten choices, or else to the first again. */
export function numberMore() {
  tens = (tens + 1) * DIGITS.length < numberedButtons().length ? tens + 1 : 0;
  assignKeys();
}

function assignKeys() {
  const numbered = numberedButtons().slice(tens * DIGITS.length);
  for (const button of choiceButtons()) {
    const key = answerKeys().get(button.value) ?? DIGITS[numbered.indexOf(button)];
    if (key) button.dataset.key = key;
    else delete button.dataset.key;
  }
}

/**
 * Shows a reply's choices. A button that stays keeps the focus. If it goes, or a new question
 * comes, the focus moves to the start of the list and to no button, so that a second press does
 * nothing that was not chosen.
 * @param {Reply} reply
 * @param {HTMLElement} fallback What takes the focus if there are no choices left.
 * @returns {boolean} Whether there is a new way to go on, to meet a danger or to answer yes.
 */
export function showChoices(reply, fallback) {
  const focused = document.activeElement;
  const wasChoosing = focused instanceof HTMLElement && focused.closest("#answers, #acts") !== null;
  const choices = reply.closed ? [] : withWaysToStart(reply).sort((a, b) => rank(a) - rank(b));
  const newAnswers = fill(answers, choices.filter(({ group }) => group === "answer"));
  const newOthers = fill(others, choices.filter(({ group }) => group !== "answer"));
  const isNewQuestion = newAnswers.length > 0;
  first.hidden = choices.length === 0;
  tens = 0;
  assignKeys();

  const warns = [...newAnswers, ...newOthers].some(({ value, dataset }) =>
    value === command("yes") || dataset.group === "danger" || dataset.group === "move");
  if (!wasChoosing) return warns;
  const stays = focused.isConnected && !focused.matches("[hidden], :disabled") && !isNewQuestion;
  const start = [answers, others].find(({ hidden }) => !hidden) ?? fallback;
  (stays ? focused : start).focus({ preventScroll: true });
  return warns;
}

/** @param {Choice} choice */
function rank({ group }) {
  return GROUPS.includes(group) ? GROUPS.indexOf(group) : GROUPS.length;
}

/**
 * At the question of a name, the game offers a free one. Each that has played here comes before it.
 * @param {Reply} reply
 * @returns {Choice[]}
 */
function withWaysToStart({ name, secret, choices }) {
  if (name !== null) home.notePlayer(name);
  if (name !== null || secret) return [...choices];
  const known = home.names().map((line) => ({ label: words("continue", { name: line }), line }));
  const fresh = choices.filter(({ group }) => group === "answer")
    .map(({ line }) => ({ label: words(known.length > 0 ? "playAsNew" : "play"), line }));
  const starts = [...known, ...fresh];
  const lesson = starts.slice(0, 1).map(({ line }) => ({ label: words("tutorial"), line, game: "tutorial" }));
  const languages = choices.filter(({ group }) => group !== "answer");
  return [...[...starts, ...lesson].map((choice) => ({ ...choice, group: "answer" })), ...languages];
}

/**
 * Touches only the buttons that change, so that a screen reader's cursor keeps its place too.
 * @param {HTMLElement} box
 * @param {Choice[]} choices
 * @returns {HTMLButtonElement[]} Those that are new.
 */
function fill(box, choices) {
  const spare = new Set(box.querySelectorAll("button"));
  const buttons = choices.map(({ label, line, group, game, language }) => {
    const old = [...spare].find(({ value, textContent }) => value === line && textContent === label);
    if (old) spare.delete(old);
    const button = old ?? Object.assign(document.createElement("button"), { type: "button", value: line, textContent: label });
    button.dataset.group = group;
    if (language) button.lang = language;
    if (game) button.dataset.game = game;
    return button;
  });
  const added = buttons.filter(({ isConnected }) => !isConnected);
  for (const button of spare) button.remove();
  buttons.forEach((button, index) => {
    if (box.children[index] !== button) box.insertBefore(button, box.children[index] ?? null);
  });
  box.hidden = buttons.length === 0;
  return added;
}
