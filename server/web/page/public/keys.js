/** Single keys. They work only in their own field, and never with a screen reader's modifier. */

import { choiceButtons, numberedButtons, numberMore } from "./choices.js";
import { command, words } from "./language.js";
import { isUnheard } from "./slips.js";

const LETTERS = new Map([
  ["l", "look"],
  ["o", "explore"],
  ["f", "fight"],
  ["t", "threats"],
  ["g", "take all"],
  ["i", "inventory"],
  ["h", "health"],
  ["d", "down"],
  ["u", "up"],
  ["z", "wait"],
  ["r", "repeat"],
]);
const ARROWS = new Map([["ArrowUp", "north"], ["ArrowRight", "east"], ["ArrowDown", "south"], ["ArrowLeft", "west"]]);
/** From 1 to 9. */
const NUMBER_PAD = ["southwest", "south", "southeast", "west", "wait", "east", "northwest", "north", "northeast"];
const QUESTIONS = ["look", "threats", "inventory", "health", "repeat"];
/** Screen readers use these as modifiers, though the browser does not. */
const READER_KEYS = ["Insert", "CapsLock"];

function help() {
  const letters = [...LETTERS].map(([key, line]) => `${key.toUpperCase()}, ${command(line)}.`);
  return [words("keysFirst"), letters.join(" "), words("keysLast")];
}

/**
 * @typedef {object} Listener
 * @property {(line: string) => void} onCommand
 * @property {(choice: HTMLButtonElement) => void} onChoice
 * @property {(lines: string[]) => void} onTell
 * @property {() => void} onLeave The player wants to type.
 */

/**
 * @param {HTMLTextAreaElement} field
 * @param {Listener} listener
 */
export function watchKeys(field, listener) {
  /** @type {Set<string>} */
  const held = new Set();
  field.addEventListener("blur", () => held.clear());
  field.addEventListener("keyup", ({ key }) => held.delete(key));
  field.addEventListener("beforeinput", (event) => event.preventDefault());
  field.addEventListener("keydown", (event) => {
    if (READER_KEYS.includes(event.key)) held.add(event.key);
    if (held.size > 0 || ["Control", "Alt", "Meta", "CapsLock"].some((key) => event.getModifierState(key))) return;
    const act = actFor(event, listener);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Listener} listener
 * @returns {(() => void) | undefined} Nothing for a key that is not ours.
 */
function actFor({ key, code, shiftKey }, { onCommand, onChoice, onTell, onLeave }) {
  // With Num Lock off, the number pad is the screen reader's.
  const line = code.startsWith("Numpad")
    ? NUMBER_PAD[Number(key) - 1]
    : shiftKey ? undefined : LETTERS.get(key) ?? ARROWS.get(key);
  if (line) return () => (isUnheard() && !QUESTIONS.includes(line)) || onCommand(command(line));
  if (key === "Enter") return onLeave;
  const wanted = key === "Escape" ? "N" : key.toUpperCase();
  const button = choiceButtons().find(({ dataset }) => dataset.key === wanted);
  if (button) return () => (isUnheard() && wanted !== "N") || onChoice(button);
  if ([...key].length !== 1) return undefined;
  if (key === "k" || key === "?") return () => onTell(help());
  if (key === "c" || key === "m") {
    return () => {
      if (key === "m") numberMore();
      onTell([choicesInWords()]);
    };
  }
  if (choiceButtons().some(({ value }) => value === command("yes"))) return () => isUnheard() || onTell([words("yesOrNo")]);
  // The key is not named, since it may be part of a password that was typed in the wrong place.
  return () => onTell([words("idleKey")]);
}

function choicesInWords() {
  const named = choiceButtons().flatMap(({ dataset, textContent }) => (dataset.key ? `${dataset.key}, ${textContent}.` : []));
  if (numberedButtons().some(({ dataset }) => !dataset.key)) named.push(words("more"));
  return named.join(" ") || words("noChoices");
}
