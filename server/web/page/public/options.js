import { load, store } from "./storage.js";

const STORAGE_KEY = "earshot.options";

/**
 * @typedef {object} Options
 * @property {boolean} speech
 * @property {number} rate
 * @property {boolean} tones Whether to play sounds.
 * @property {boolean} keys
 * @property {boolean} panel
 * @property {boolean} turning
 * @property {string} theme
 * @property {string} size
 */

/**
 * @param {HTMLFormElement} form
 * @returns {Options}
 */
export function readOptions(form) {
  const data = new FormData(form);
  return {
    speech: data.has("speech"),
    rate: Number(data.get("rate")),
    tones: data.has("tones"),
    keys: data.has("keys"),
    panel: data.has("panel"),
    turning: data.has("turning"),
    theme: String(data.get("theme")),
    size: String(data.get("size")),
  };
}

/**
 * Fills the form with the choices made in this browser, before or in other tabs, and stores each
 * new one.
 * @param {HTMLFormElement} form
 * @param {() => void} onChangeElsewhere
 */
export function rememberOptions(form, onChangeElsewhere) {
  fill(form);
  form.addEventListener("change", () => store("localStorage", STORAGE_KEY, readOptions(form)));
  addEventListener("storage", ({ key }) => {
    if (key !== STORAGE_KEY) return;
    fill(form);
    onChangeElsewhere();
  });
}

/** @param {HTMLFormElement} form */
function fill(form) {
  const stored = load("localStorage", STORAGE_KEY);
  for (const box of form.querySelectorAll("input")) box.checked = (stored[box.name] ?? box.defaultChecked) === true;
  for (const select of form.querySelectorAll("select")) {
    const choice = [...select.options].find(({ value }) => value === String(stored[select.name]));
    if (choice) choice.selected = true;
  }
}
