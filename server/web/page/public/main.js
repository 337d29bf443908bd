/** Joins the page's parts to one another. */

/** @import { Reply, View } from "./protocol.js" */
import { bearing } from "./compass.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";
import { CommandHistory } from "./history.js";
import { addEntry, showNewest } from "./log.js";
import { readOptions, rememberOptions } from "./options.js";
import { drawPanel } from "./panel.js";
import { speak, stopSpeaking } from "./speech.js";
import { playCues } from "./tones.js";
import { watchTyping } from "./typing.js";

const log = find("#log", HTMLElement);
const input = find("#command", HTMLInputElement);
const password = find("#password", HTMLInputElement);
const buttons = find("#buttons", HTMLFieldSetElement);
const reconnect = find("#reconnect", HTMLButtonElement);
const optionsForm = find("#options", HTMLFormElement);
const speechBox = find("[name=speech]", HTMLInputElement);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const commandHistory = new CommandHistory(input);

/** @type {View | null} */
let view = null;

const address = new URL("play?json", location.href);
address.protocol = address.protocol.replace("http", "ws");
const connection = new Connection(address, {
  onReply: showReply,
  onStopping: (lines) => notify(lines.join(" ")),
  onStalled: (line) => notify(`No answer yet to ${line}. Still waiting.`),
  onLost: () => notify("No connection to the game. Trying again."),
  onUnanswered: (lines) =>
    notify(`No answer came to ${lines.join(", ")}. It may not have run, and will not be sent again.`),
});

/**
 * @param {Reply} reply
 * @param {string | undefined} typed
 */
function showReply(reply, typed) {
  const wasPlaying = !buttons.disabled;
  view = reply.view;
  // A button pressed before the name is given would become the player's name.
  if (!reply.closed) buttons.disabled = reply.name === null;
  reconnect.hidden = !reply.closed;
  // What was typed between a name and this question is the start of a password.
  if (reply.secret && typed !== undefined && password.hidden) input.value = "";
  // A command that was kept for the game would otherwise be sent as a name.
  const wasAway = input.hidden || (typed === undefined && wasPlaying);
  if (reply.name === null && !reply.secret && !reply.closed && wasAway) {
    commandHistory.add(input.value);
    input.value = "";
  }
  showField(reply.secret && !reply.closed ? password : input);
  const lines = reply.closed ? [...reply.lines, "To play here again, use the Reconnect button."] : reply.lines;
  addEntry(log, typed?.trim() || "Message", lines, reply.danger);
  if (reply.danger) stopSpeaking();
  say(lines);
  const { tones, panel } = readOptions(optionsForm);
  if (tones) playCues(reply.cues, heading());
  if (panel) drawPanel(view, heading());
}

/**
 * A password has a field of its own, so that neither undo nor the history can bring it back.
 * @param {HTMLInputElement} wanted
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

/** @param {string} message News from the page itself, not from the game. */
function notify(message) {
  addEntry(log, "Notice", [message]);
  say([message]);
}

/** @param {string[]} lines */
function say(lines) {
  const { speech, rate } = readOptions(optionsForm);
  if (!speech) return;
  speak(lines, rate, () => {
    if (!speechBox.checked) return;
    speechBox.checked = false;
    notify("This browser could not speak, so speech is off.");
  });
}

/** @returns {number} The bearing that is up on the map and straight ahead in the tones. */
function heading() {
  return readOptions(optionsForm).turning ? (bearing(view?.facing) ?? 0) : 0;
}

/**
 * @param {string} line
 * @returns {boolean} Whether it was sent.
 */
function send(line) {
  stopSpeaking();
  if (connection.send(line)) return true;
  const delay = connection.stalled ? "Still waiting for the last answer." : "Still trying to connect.";
  notify(`Not sent. ${connection.closed ? "Use the Reconnect button first." : delay}`);
  return false;
}

function applyOptions() {
  const { theme, size, panel } = readOptions(optionsForm);
  const systemTheme = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "system" ? systemTheme : theme;
  document.documentElement.dataset.size = size;
  find("main", HTMLElement).classList.toggle("with-panel", panel);
  find("#panel", HTMLElement).hidden = !panel;
  if (panel) drawPanel(view, heading());
  showNewest(log);
}

/** @param {string} name An option that was just changed. If it is one for the ear, it is heard. */
function previewOption(name) {
  if (name === "speech" || name === "rate") {
    stopSpeaking();
    say(["Speech is on."]);
  }
  if (name === "tones" && readOptions(optionsForm).tones) {
    playCues([{ kind: "monster", direction: "west" }, { kind: "monster", direction: "east" }], 0);
  }
}

find("#prompt", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const field = currentField();
  const { confidential } = connection;
  if (send(field.value)) {
    if (!confidential) commandHistory.add(field.value);
    field.value = "";
  }
  field.focus();
  find("#talk", HTMLElement).scrollIntoView({ block: "nearest" });
});

buttons.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) send(target.value);
});

reconnect.addEventListener("click", () => {
  input.focus();
  reconnect.hidden = true;
  connection.open();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" || key === "Control") stopSpeaking();
});

optionsForm.addEventListener("submit", (event) => event.preventDefault());
optionsForm.addEventListener("change", ({ target }) => {
  applyOptions();
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) previewOption(target.name);
});
systemIsDark.addEventListener("change", applyOptions);
addEventListener("resize", () => showNewest(log));

watchTyping(currentField);
rememberOptions(optionsForm, applyOptions);
applyOptions();
connection.open();
