/** Speech from the browser, for players who use no screen reader. */

/** Errors that do not mean speech is broken: it was cut off, or no key has been pressed yet. */
const HARMLESS = ["canceled", "interrupted", "not-allowed"];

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
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = "en";
    utterance.rate = rate;
    utterance.onerror = ({ error }) => {
      if (!HARMLESS.includes(error)) onFailure();
    };
    speechSynthesis.speak(utterance);
  }
}

export function stopSpeaking() {
  window.speechSynthesis?.cancel();
}
