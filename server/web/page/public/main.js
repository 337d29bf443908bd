/** Joins the page's parts to one another. */

/** @import { Reply } from "./protocol.js" */
import { announce } from "./announce.js";
import { showChoices } from "./choices.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";
import { download } from "./download.js";
import { CommandHistory } from "./history.js";
import { watchKeys } from "./keys.js";
import { command, words } from "./language.js";
import { addEntry, addToNewest, restoreLog, wordsOf } from "./log.js";
import { readOptions, rememberOptions } from "./options.js";
import { drawPanel } from "./panel.js";
import { keepPlace, showNewestSoon, watchPlace } from "./scroll.js";
import { dropSlips, noteChange } from "./slips.js";
import { SoundPlayer } from "./sound.js";
import { speak, stopSpeaking, unlockSpeech } from "./speech.js";
import { watchTyping } from "./typing.js";

const TRANSCRIPT = "earshot-transcript.txt";

const input = find("#command", HTMLTextAreaElement);
const password = find("#password", HTMLInputElement);
const keys = find("#keys", HTMLTextAreaElement);
const buttons = find("#buttons", HTMLFieldSetElement);
const reconnect = find("#reconnect", HTMLButtonElement);
const about = find("#about", HTMLElement);
const prompt = find("#prompt", HTMLFormElement);
const optionsForm = find("#options", HTMLFormElement);
const speechBox = find("[name=speech]", HTMLInputElement);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const commandHistory = new CommandHistory(input);

/** @type {Pick<Reply, "view" | "cues">} What the panel shows. */
let latest = { view: null, cues: [] };
/** The player left the single keys to type one command, and goes back after it. */
let cameFromKeys = false;

export const connection = new Connection({
  onReply: showReply,
  onStopping: (lines) => notify(lines.join(" ")),
  onStalled: (title) => notify(words("stalled", { title })),
  onLost: () => {
    sound.loop(null);
    notify(words("lost"));
  },
  onUnanswered: (titles) =>
    notify(words("unanswered", { titles: titles.join(", ") })),
});
export const isResuming = connection.knowsName;
let hasIntroduced = isResuming;
const sound = new SoundPlayer((playing) => connection.tellSound(playing));

/**
 * @param {Reply} reply
 * @param {string | undefined} title What it answers, if anything.
 */
function showReply(reply, title) {
  const wasInGame = latest.view !== null;
  latest = reply;
  const focused = document.activeElement;
  const warns = showControls(reply, title !== undefined);
  const lines = reply.document ? [words("transcript", { file: TRANSCRIPT })] : wordsOf(reply.lines, reply.drawn);
  if (reply.closed) lines.push(words("closed"));
  const drawing = reply.document ? [] : reply.drawn.map((index) => reply.lines[index]);
  addEntry(title?.trim() || words("message"), [...lines], drawing, reply.alarm);
  if (reply.document) addToNewest(download(TRANSCRIPT, new Blob([`${reply.lines.join("\n")}\n`], { type: "text/plain" })));
  if (!hasIntroduced) lines.splice(1, 0, about.textContent ?? "");
  hasIntroduced = true;
  if (reply.danger) stopSpeaking();
  announce(lines, focused !== document.activeElement);
  say(lines);
  const { panel, turning } = readOptions(optionsForm);
  void sound.play(reply.sounds, turning);
  sound.loop(reply.closed ? null : reply.ambience);
  if (panel) drawPanel(reply, turning);
  showNewestSoon();
  noteChange(wasInGame && (warns || reply.danger));
  // A reload is then no reason to leave whatever game the player has turned to.
  if (reply.name !== null && location.search) history.replaceState(null, "", location.pathname);
}

/**
 * @param {Reply} reply
 * @param {boolean} isAnswer Whether it answers a line from the player.
 * @returns {boolean} Whether the choices warn of something.
 */
function showControls(reply, isAnswer) {
  const wasPlaying = !buttons.disabled;
  // A button pressed before the name is given would become the player's name, or password.
  if (!reply.closed) buttons.disabled = reply.name === null || reply.secret;
  if (!reply.closed) buttons.hidden = reply.name === null;
  if (!reply.closed) about.hidden = reply.name !== null;
  reconnect.hidden = !reply.closed;
  // What is typed with nobody to hear it may be a name and then a password.
  input.readOnly = reply.closed;
  // What was typed ahead of this question is a password, or the start of one.
  let typedAhead = "";
  if (reply.secret && isAnswer && password.hidden) {
    typedAhead = input.value;
    input.value = "";
    if (connection.waiting) commandHistory.clear();
  }
  // A command that was kept for the game would otherwise be sent as a name.
  const wasAway = input.hidden || (!isAnswer && wasPlaying);
  if (reply.name === null && !reply.secret && !reply.closed && wasAway) {
    commandHistory.add(input.value);
    input.value = "";
  }
  if (!reply.closed) showField(reply.secret ? password : input);
  if (typedAhead) password.value = typedAhead;
  return showChoices(reply, currentField());
}

/**
 * A password has a field of its own, so that neither undo nor the history can bring it back.
 * @param {HTMLElement} wanted
 */
function showField(wanted) {
  if (!wanted.hidden) return;
  password.value = "";
  for (const field of [input, password]) {
    field.hidden = find(`[for=${field.id}]`, HTMLLabelElement).hidden = field !== wanted;
  }
  wanted.focus();
}

function currentField() {
  return password.hidden ? input : password;
}

/** @param {string[]} lines News from the page itself, not from the game. */
export function notify(...lines) {
  addEntry(words("notice"), lines);
  announce(lines);
  say(lines);
  showNewestSoon();
}

/** @param {string[]} lines */
function say(lines) {
  const { speech, rate } = readOptions(optionsForm);
  if (!speech) return;
  speak(lines, rate, () => {
    if (!speechBox.checked) return;
    speechBox.checked = false;
    notify(words("mute"));
  });
}

/**
 * @param {string} line
 * @param {string} [title] The heading for its reply.
 * @param {boolean} [isTapped] Whether it comes from a button.
 * @returns {boolean} Whether it was sent.
 */
function send(line, title = line, isTapped = false) {
  connection.tellTaps(isTapped);
  stopSpeaking();
  sound.cutOff();
  if (connection.send(line, title)) return true;
  const delay = connection.stalled ? "stillWaiting" : "stillConnecting";
  notify(`${words("notSent")} ${words(connection.closed ? "reconnectFirst" : delay)}`);
  return false;
}

/** @type {(button: HTMLButtonElement, isTapped: boolean) => void} */
function press(button, isTapped) {
  // Until the answer comes, the choices on show may be for a moment that has passed.
  if (connection.waiting && !buttons.contains(button)) return;
  if (button.dataset.game) connection.wishFor({ game: button.dataset.game });
  send(buttons.contains(button) ? command(button.value) : button.value, button.textContent ?? "", isTapped);
}

function applyOptions() {
  const options = readOptions(optionsForm);
  const systemTheme = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = options.theme === "system" ? systemTheme : options.theme;
  document.documentElement.dataset.size = options.size;
  document.documentElement.classList.toggle("with-panel", options.panel);
  document.documentElement.classList.toggle("with-keys", options.keys);
  find("#panel", HTMLElement).hidden = !options.panel;
  find("#single", HTMLElement).hidden = !options.keys;
  if (options.panel) drawPanel(latest, options.turning);
  sound.turn(options.tones);
  keepPlace();
}

input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) prompt.requestSubmit();
});
// Some phones' keyboards send no key that says Enter.
input.addEventListener("beforeinput", (event) => {
  if (event.inputType !== "insertLineBreak") return;
  event.preventDefault();
  prompt.requestSubmit();
});

prompt.addEventListener("submit", (event) => {
  event.preventDefault();
  const field = currentField();
  field.value = field.value.replaceAll("\n", " ");
  const confidential = connection.isConfidential(field.value);
  const sent = send(field.value);
  if (!confidential && (sent || connection.playing)) commandHistory.add(field.value);
  const next = sent && !confidential && cameFromKeys && !buttons.disabled ? keys : field;
  if (next !== document.activeElement) next.focus({ preventScroll: true });
  // Only a command waits for the connection. The next thing typed after a name would be shown with it.
  if (sent || confidential || !connection.playing) field.value = "";
  // Enter sends it again, and anything else that is typed takes its place.
  else field.select();
});
input.addEventListener("blur", () => (cameFromKeys = false));

// One listener on what holds these would have Orca call each of them "clickable".
for (const box of document.querySelectorAll("#answers, #choices, #buttons")) {
  box.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) press(target, true);
  });
}

reconnect.addEventListener("click", () => {
  password.value = "";
  currentField().focus();
  reconnect.hidden = true;
  connection.open();
});

watchKeys(keys, {
  onCommand: (line) => (buttons.disabled ? notify(words("keysNeedGame")) : send(line)),
  onChoice: (button) => press(button, false),
  onTell: (lines) => {
    stopSpeaking();
    notify(...lines);
  },
  onLeave: () => {
    currentField().focus();
    cameFromKeys = password.hidden;
  },
});

for (const gesture of ["keydown", "pointerup", "click"]) {
  addEventListener(gesture, () => {
    sound.wake();
    if (speechBox.checked) unlockSpeech(say);
  }, { capture: true });
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" || key === "Control") stopSpeaking();
});

optionsForm.addEventListener("submit", (event) => event.preventDefault());
optionsForm.addEventListener("change", ({ target }) => {
  applyOptions();
  if (!(target instanceof HTMLElement)) return;
  // Larger text may have pushed the option out of the window.
  target.scrollIntoView({ block: "nearest" });
  if (target.matches("[name=speech], [name=rate]")) {
    stopSpeaking();
    say([words("speechOn")]);
  }
});
systemIsDark.addEventListener("change", applyOptions);

const linked = new URLSearchParams(location.search);
connection.wishFor(Object.fromEntries([...linked].filter(([key]) => key === "game" || key === "seed")));
restoreLog();
watchPlace();
dropSlips();
watchTyping(currentField);
rememberOptions(optionsForm, applyOptions);
applyOptions();
connection.open();
