import { load, store } from "./storage.js";

const MOST_LINES = 200;
const STORAGE_KEY = "earshot.history";

/** The commands typed before, which the up and down arrows bring back into an input. */
export class CommandHistory {
  #input;
  /** @type {string[]} */
  #lines = [];
  /** The line on show. One past the last is the draft. */
  #place = 0;
  #draft = "";
  /** The line on show is selected only so that it is spoken, and is not to be typed over. */
  #justRecalled = false;

  /** @param {HTMLTextAreaElement} input */
  constructor(input) {
    this.#input = input;
    const { lines } = load("sessionStorage", STORAGE_KEY);
    if (Array.isArray(lines)) this.#keep(lines.map(String));
    input.addEventListener("pointerdown", () => (this.#justRecalled = false));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Shift") return;
      const isEdit = !event.ctrlKey && !event.metaKey && ([...event.key].length === 1 || event.key === "Backspace");
      if (this.#justRecalled && isEdit) input.selectionStart = input.value.length;
      this.#justRecalled = false;
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) return;
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.#show(this.#place + (event.key === "ArrowUp" ? -1 : 1));
    });
  }

  /** @param {string} line */
  add(line) {
    const isNew = line.trim() && line !== this.#lines.at(-1);
    this.#keep(isNew ? [...this.#lines, line].slice(-MOST_LINES) : this.#lines);
  }

  clear() {
    this.#keep([]);
  }

  /** @param {string[]} lines */
  #keep(lines) {
    this.#lines = lines;
    this.#place = lines.length;
    store("sessionStorage", STORAGE_KEY, { lines });
  }

  /** @param {number} place */
  #show(place) {
    this.#justRecalled = Math.max(place, 0) < this.#lines.length;
    if (place < 0 || place > this.#lines.length) return;
    if (this.#place === this.#lines.length) this.#draft = this.#input.value;
    this.#place = place;
    this.#input.value = this.#lines[place] ?? this.#draft;
    // Screen readers speak a new selection, but not always a new value.
    if (place < this.#lines.length) this.#input.select();
  }
}
