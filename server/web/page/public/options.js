const STORAGE_KEY = "earshot.options";

/**
 * @typedef {object} Options
 * @property {boolean} speech
 * @property {number} rate
 * @property {boolean} tones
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
    panel: data.has("panel"),
    turning: data.has("turning"),
    theme: String(data.get("theme")),
    size: String(data.get("size")),
  };
}

/**
 * Fills the form with the choices made before in this browser, and stores each new one.
 * @param {HTMLFormElement} form
 */
export function rememberOptions(form) {
  const stored = load();
  for (const box of form.querySelectorAll("input")) box.checked = stored[box.name] === true;
  for (const select of form.querySelectorAll("select")) {
    const choice = [...select.options].find(({ value }) => value === String(stored[select.name]));
    if (choice) choice.selected = true;
  }
  form.addEventListener("change", () => store(readOptions(form)));
}

/** @returns {Record<string, unknown>} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Options} options */
function store(options) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(options));
  } catch {
    // Storage is blocked or full, so the options last until the page closes.
  }
}
