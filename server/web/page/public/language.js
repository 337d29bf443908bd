/** The page in the game's language. The last one is kept, for what is said before the game answers. */

/** @import { Labels } from "./protocol.js" */
import { load, store } from "./storage.js";
import { ENGLISH } from "./words.js";

const STORAGE_KEY = "earshot.language";
/** Enough to tell the command for passwords from other words that start as it does. */
const TELLING_START = 7;

/** @type {Labels} */
let labels = { texts: {}, words: {}, secrets: [] };
/** Each text of the page as it was written, and how to replace it. */
const written = textsOf(document.body);

const kept = /** @type {{code?: string, labels?: Labels}} */ (load("localStorage", STORAGE_KEY));
if (kept.code && kept.labels) useLanguage(kept.code, kept.labels);

/**
 * @param {HTMLElement} body
 * @returns {{english: string, put: (text: string) => void}[]}
 */
function textsOf(body) {
  return [...body.querySelectorAll("*")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text),
    ...["aria-label", "placeholder"].flatMap((name) => element.getAttributeNode(name) ?? []),
  ]).map((node) => {
    const whole = node.nodeValue ?? "";
    return { english: whole.trim(), put: (text) => (node.nodeValue = whole.replace(whole.trim(), () => text)) };
  });
}

/**
 * @param {string} code
 * @param {Labels} given
 */
export function useLanguage(code, given) {
  labels = given;
  document.documentElement.lang = code;
  for (const { english, put } of written) put(translated(english));
  store("localStorage", STORAGE_KEY, { code, labels });
}

/** @returns {string} The link's, the one last played in, and then the browser's, with commas between. */
export function wantedLanguages() {
  const linked = new URLSearchParams(location.search).get("language");
  return [linked, load("localStorage", STORAGE_KEY).code, ...navigator.languages]
    .filter((code) => typeof code === "string" && /^[\w-]+$/.test(code)).join(",");
}

/** @param {string} english */
export function translated(english) {
  return Object.hasOwn(labels.texts, english) ? labels.texts[english] : english;
}

/**
 * @param {keyof typeof ENGLISH} key
 * @param {Record<string, string | number>} [slots]
 */
export function words(key, slots = {}) {
  return translated(ENGLISH[key]).replaceAll(/\{(\w+)\}/g, (_, name) => String(slots[name]));
}

/** @param {string} line Commands and directions, in English. */
export function command(line) {
  return line.split(" ").map((word) => labels.words[word] ?? word).join(" ");
}

/** @param {string} line */
export function namesPassword(line) {
  const typed = line.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase().split(/[\s;.,]+/);
  return labels.secrets.some((secret) => typed.some((word) => word.startsWith(secret.slice(0, TELLING_START))));
}
