import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Player, launchBrowser } from "./player.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Stands in for the browser's voices, which a test machine may lack. */
function spyOnSpeech() {
  window.heard = [];
  speechSynthesis.cancel = () => window.heard.push("cancel");
  speechSynthesis.speak = (utterance) => {
    window.utterance = utterance;
    window.heard.push(utterance.text);
  };
}

/** Gives the page an audio context that renders to memory. */
function recordAudio() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 3 * 22050, 22050);
      window.audio = this;
    }

    resume() {}

    /** Each call of `skip` leaves a second of the recording behind. */
    seconds = 0;
    skip = () => this.seconds++;
    get currentTime() {
      return this.seconds;
    }
  };
}

const takeHeard = (player) => player.page.evaluate(() => window.heard.splice(0));

/** Turns tones on, runs two commands, and tells which ear each one's sound was in. */
async function earsFor(player, options, commands) {
  await player.setOptions({ "Play tones": "Space", ...options });
  for (const command of commands) {
    await player.page.evaluate(() => window.audio.skip());
    await player.type(command);
  }
  return player.page.evaluate(async () => {
    const sound = await window.audio.startRendering();
    return [1, 2].map((second) => {
      const [left, right] = [0, 1].map((ear) => sound.getChannelData(ear)
        .subarray(second * sound.sampleRate, (second + 1) * sound.sampleRate)
        .some((sample) => Math.abs(sample) > 0.01));
      return [left && "left", right && "right"].filter(Boolean).join(" and ") || "silence";
    });
  });
}

test("speech is off at first, then says each line, and a command or Escape cuts it off", async (t) => {
  const ann = await Player.join(t, browser, { spy: spyOnSpeech });
  assert.deepEqual((await takeHeard(ann)).filter((text) => text !== "cancel"), []);
  await ann.setOptions({ "Speak replies": "Space", "Speech rate": "ArrowDown" });
  await takeHeard(ann);
  const reply = await ann.type("look");
  assert.deepEqual(await takeHeard(ann), ["cancel", ...reply.split("\n")]);
  assert.equal(await ann.page.evaluate(() => window.utterance.rate), 1.5);
  await ann.keyboard.press("Escape");
  assert.deepEqual(await takeHeard(ann), ["cancel"]);
});

test("new danger interrupts speech", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets", spy: spyOnSpeech });
  await ann.setOptions({ "Speak replies": "Space" });
  await takeHeard(ann);
  const reply = await ann.type("open east");
  assert.deepEqual(await takeHeard(ann), ["cancel", "cancel", ...reply.split("\n")]);
});

test("a browser that cannot speak says so", async (t) => {
  const ann = await Player.join(t, browser, { spy: spyOnSpeech });
  await ann.setOptions({ "Speak replies": "Space" });
  await ann.page.evaluate(() => window.utterance.onerror({ error: "synthesis-failed" }));
  await ann.waitFor("could not speak");
  assert.equal(await ann.page.getByLabel("Speak replies").isChecked(), false);
});

test("tones are off at first", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets", spy: recordAudio });
  assert.match(await ann.type("open east"), /orc/);
  assert.equal(await ann.page.evaluate(() => window.audio), undefined);
});

test("a monster's tone comes from its side", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets", spy: recordAudio });
  assert.deepEqual(await earsFor(ann, {}, ["open east", "open west"]), ["right", "left"]);
});

test("tones can turn with the hero", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets", spy: recordAudio });
  await ann.type("face south");
  assert.deepEqual(await earsFor(ann, { "Turn the map": "Space" }, ["turn", "open east"]), ["silence", "left"]);
});

test("a hit sounds from its side, and low health in both ears", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets", spy: recordAudio });
  for (const line of ["open west", "step west"]) await ann.type(line);
  assert.deepEqual(await earsFor(ann, {}, ["attack west", "use thorn"]), ["left", "left and right"]);
});
