/** Single keys. They work only in their own field, and never with a screen reader's modifier. */

import { DIGITS, choiceButtons } from "./choices.js";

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
/** Screen readers use these as modifiers, though the browser does not. */
const READER_KEYS = ["Insert", "CapsLock"];

const HELP = [
  "Enter, type a command. C, hear the choices. A digit picks one.",
  [...LETTERS].map(([key, line]) => `${key.toUpperCase()}, ${line}.`).join(" "),
  "The arrows and the number pad move. K, hear these keys.",
];

/**
 * @typedef {object} Listener
 * @property {(line: string) => void} onCommand
 * @property {(lines: string[]) => void} onTell
 * @property {() => void} onLeave The player wants to type.
 */

/**
 * @param {HTMLInputElement} field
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
function actFor({ key, code, shiftKey }, { onCommand, onTell, onLeave }) {
  // With Num Lock off, the number pad is the screen reader's.
  const line = code.startsWith("Numpad")
    ? NUMBER_PAD[Number(key) - 1]
    : shiftKey ? undefined : LETTERS.get(key) ?? ARROWS.get(key);
  if (line) return () => onCommand(line);
  if (key === "Enter") return onLeave;
  if ([...key].length !== 1) return undefined;
  if (key === "k" || key === "?") return () => onTell(HELP);
  if (key === "c") return () => onTell([choicesInWords()]);
  const button = choiceButtons()[DIGITS.indexOf(key)];
  // The key is not named, since it may be part of a password that was typed in the wrong place.
  return button ? () => button.click() : () => onTell(["That key does nothing now. K lists the keys."]);
}

function choicesInWords() {
  const named = choiceButtons().map(({ dataset, textContent }) => `${dataset.key ?? "By Tab"}, ${textContent}.`);
  return named.join(" ") || "There are no choices now.";
}
