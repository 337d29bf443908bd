/** Speech from the browser, for players who use no screen reader. */

/** Errors that do not mean speech is broken: it was cut off, or no key has been pressed yet. */
const HARMLESS = ["canceled", "interrupted", "not-allowed"];

/** Chrome cuts an utterance off at about 14 seconds. This many letters take 10 at the normal rate. */
const MOST_LETTERS = 140;

/** Whether the browser has let anything be said since the page was loaded. */
let unlocked = false;
/** @type {string[]} The last lines that it may have kept silent. */
let missed = [];

/**
 * @param {string} line
 * @param {number} most
 * @returns {string[]} Its pieces, cut at the last sentence that fits, or else clause or word.
 */
function shortPieces(line, most) {
  if (line.length <= most) return [line];
  const cut = [". ", ", ", " "].map((mark) => line.lastIndexOf(mark, most - 1) + 1).find((place) => place > 0) ?? most;
  return [line.slice(0, cut).trim(), ...shortPieces(line.slice(cut).trim(), most)];
}

/**
 * @param {string[]} lines
 * @param {number} rate
 * @param {() => void} onFailure Called if the browser cannot speak.
 */
export function speak(lines, rate, onFailure) {
  if (!window.speechSynthesis) {
    onFailure();
    return;
  }
  missed = lines;
  for (const line of lines.flatMap((whole) => shortPieces(whole, Math.floor(MOST_LETTERS * Math.min(rate, 1))))) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = document.documentElement.lang;
    utterance.rate = rate;
    utterance.onstart = () => (unlocked = true);
    utterance.onerror = ({ error }) => {
      if (!HARMLESS.includes(error)) onFailure();
    };
    speechSynthesis.speak(utterance);
  }
}

/**
 * Call it within each gesture. WebKit is mute until it has been asked to speak inside one, and
 * other browsers until there has been one, so what they kept silent is said now.
 * @param {(lines: string[]) => void} say
 */
export function unlockSpeech(say) {
  if (unlocked) return;
  stopSpeaking();
  say(missed.length > 0 ? missed : [" "]);
}

export function stopSpeaking() {
  window.speechSynthesis?.cancel();
}
