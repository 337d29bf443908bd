/** Speech from the browser, for players who use no screen reader. */

/** Errors that do not mean speech is broken: it was cut off, or no key has been pressed yet. */
const HARMLESS = ["canceled", "interrupted", "not-allowed"];

/** Whether the browser has let anything be said since the page was loaded. */
let unlocked = false;
/** @type {string[]} The last lines that it may have kept silent. */
let missed = [];

/**
 * Says each line as an utterance of its own, since some voices give up on a long one.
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
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = "en";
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
