import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.js";

/** Stands in for the browser's voices, which a test machine may lack. */
function spyOnSpeech() {
  window.heard = [];
  speechSynthesis.cancel = () => window.heard.push("cancel");
  speechSynthesis.speak = (utterance) => {
    window.utterance = utterance;
    // Like WebKit, it is mute until it has been asked inside a gesture.
    window.unlocked ||= ["keydown", "pointerup", "click", "change"].includes(window.event?.type);
    if (!window.unlocked) return;
    utterance.onstart();
    window.heard.push(utterance.text);
  };
}

const takeHeard = (player) => player.page.evaluate(() => window.heard.splice(0));
const takeWords = async (player) => (await takeHeard(player)).filter((text) => text !== "cancel");

test("speech is off at first, then says each line, and a command or Escape cuts it off", async (t) => {
  const ann = await Player.join(t, { spy: spyOnSpeech });
  assert.deepEqual(await takeWords(ann), []);
  await ann.setOptions({ "Speak replies": "Space", "Speech rate": "ArrowDown" });
  await takeHeard(ann);
  const reply = await ann.type("look");
  assert.deepEqual(await takeHeard(ann), ["cancel", ...reply.split("\n")]);
  assert.equal(await ann.page.evaluate(() => window.utterance.rate), 1.5);
  await ann.keyboard.press("Escape");
  assert.deepEqual(await takeHeard(ann), ["cancel"]);
});

test("new danger interrupts speech", async (t) => {
  const ann = await Player.join(t, { map: "closets", spy: spyOnSpeech });
  await ann.setOptions({ "Speak replies": "Space" });
  await takeHeard(ann);
  const reply = await ann.type("open east");
  assert.deepEqual(await takeHeard(ann), ["cancel", "cancel", ...reply.split("\n")]);
});

test("a browser that cannot speak says so", async (t) => {
  const ann = await Player.join(t, { spy: spyOnSpeech });
  await ann.setOptions({ "Speak replies": "Space" });
  await ann.page.evaluate(() => window.utterance.onerror({ error: "synthesis-failed" }));
  await ann.waitFor("could not speak");
  assert.equal(await ann.page.getByLabel("Speak replies").isChecked(), false);
});

test("after a reload, the first gesture unlocks speech and says what was missed", async (t) => {
  const ann = await Player.join(t, { spy: spyOnSpeech, options: { speech: true } });
  await ann.page.reload();
  await ann.waitFor("Welcome back");
  assert.deepEqual(await takeWords(ann), []);
  await ann.page.getByRole("heading", { name: "Earshot" }).click();
  assert.equal((await takeWords(ann)).join("\n"), await ann.entries.last().textContent());
  await ann.input.focus();
  await ann.type("turn");
  assert.deepEqual(await takeWords(ann), ["It is turn 1."]);
});

test("a drawing is not spoken", async (t) => {
  const ann = await Player.join(t, { spy: spyOnSpeech, options: { speech: true } });
  await takeHeard(ann);
  await ann.type("map");
  assert.deepEqual(await takeWords(ann), ["The map is drawn in the log."]);
});

test("a long line is spoken in pieces that Chrome will not cut off", async (t) => {
  const ann = await Player.join(t, { spy: spyOnSpeech });
  await ann.setOptions({ "Speak replies": "Space" });
  await takeHeard(ann);
  const reply = await ann.type("help");
  const pieces = await takeWords(ann);
  assert.ok(reply.split("\n").some(({ length }) => length > 140) && pieces.every(({ length }) => length <= 140));
  assert.equal(pieces.join(" "), reply.replaceAll("\n", " "));
});
