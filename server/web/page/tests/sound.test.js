import assert from "node:assert/strict";
import { test } from "node:test";
import { fitEars, hear, heard, letPlay, silence } from "./ears.js";
import { Player } from "./player.js";

async function listener(t, settings, lines = ["set ambience 0"]) {
  const ann = await Player.join(t, { spy: fitEars, bypassCSP: true, ...settings });
  await ann.page.waitForFunction(() => window.ears.notes.at(-1));
  await heard(ann);
  for (const line of lines) await ann.type(line);
  return ann;
}

const hearTyped = (player, line) => hear(player, () => player.keyboard.type(`${line}\n`));

/** Has the page take the server's last frame again, with other sounds in it. */
async function replay(player, sounds) {
  await player.page.evaluate((sounds) => {
    const { socket, frame } = window.ears;
    socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ ...frame, sounds }) }));
  }, sounds);
}

test("east is louder in the right ear and west in the left, and far is quieter", async (t) => {
  const ann = await listener(t, { map: "range" });
  const [east, west] = [await hearTyped(ann, "listen east"), await hearTyped(ann, "listen west")];
  assert.ok(east.right > 2 * east.left && west.left > 2 * west.right, JSON.stringify({ east, west }));
  // The door sounds alike in both ears, so the difference between them is the monster.
  const [far, near] = [await hearTyped(ann, "open east"), await hearTyped(ann, "open west")];
  const [farVoice, nearVoice] = [far.right - far.left, near.left - near.right];
  assert.ok(farVoice > 0 && nearVoice > 2 * farVoice, JSON.stringify({ far, near }));
});

test("sounds can turn with the hero", async (t) => {
  const ann = await listener(t, { map: "range", options: { turning: true } });
  await ann.type("face south");
  const { left, right } = await hearTyped(ann, "listen east");
  assert.ok(left > 2 * right, JSON.stringify({ left, right }));
});

test("a crowd of sounds at full volume does not clip, and a file is fetched once", async (t) => {
  const ann = await listener(t, { map: "range" });
  const fetched = [];
  ann.page.on("request", (request) => fetched.push(request.url()));
  const alone = await hearTyped(ann, "open west");
  const sounds = await ann.page.evaluate(() => window.ears.frame.sounds);
  const crowd = Array(12).fill(sounds).flat().map((sound) => ({ ...sound, volume: 100, delay: 0 }));
  const { peak } = await hear(ann, () => replay(ann, crowd));
  assert.ok(peak > alone.peak && peak < 1, `the peak is ${peak}`);
  assert.equal(fetched.length, new Set(fetched).size);
});

test("a new command cuts off the sounds that have not started", async (t) => {
  const ann = await listener(t, { map: "range" });
  await hearTyped(ann, "open west");
  const [sound] = await ann.page.evaluate(() => window.ears.frame.sounds);
  await replay(ann, [{ ...sound, delay: 600_000 }]);
  await ann.page.waitForFunction(() => window.ears.sources.some(({ ended }) => !ended));
  await heard(ann);
  await ann.type("turn");
  await silence(ann);
  assert.ok((await heard(ann)).peak < 1e-4);
});

test("the bed loops, and stops when sound is turned off or the connection ends", async (t) => {
  const ann = await listener(t, { map: null }, []);
  const isAudible = async () => {
    await letPlay(ann, 0.1);
    await heard(ann);
    await letPlay(ann, 0.3);
    return (await heard(ann)).peak > 1e-4;
  };
  const bedStarts = () => ann.page.waitForFunction(() => window.ears.sources.find(({ loop, ended }) => loop && !ended));
  // Played fast enough, it goes round several times in a second.
  await (await bedStarts()).evaluate((bed) => (bed.playbackRate.value = 2 * bed.buffer.duration));
  await ann.page.waitForFunction(() => window.ears.sources.every(({ loop, ended }) => loop || ended));
  await letPlay(ann, 1);
  assert.ok(await isAudible());

  await ann.setOptions({ "Play sounds": "Space" });
  await silence(ann);
  assert.ok(!await isAudible());
  await ann.setOptions({ "Play sounds": "Space" });
  await ann.type("turn");
  await bedStarts();
  assert.ok(await isAudible());
  await ann.server.stop();
  await silence(ann);
  assert.ok(!await isAudible());
});

test("sounds may stand for words only while the page plays them, after a reconnection too", async (t) => {
  const ann = await listener(t, {}, []);
  await ann.server.stop();
  await ann.waitFor("Trying again.");
  await ann.server.start();
  await ann.waitFor("Welcome back");
  const accepted = await ann.type("set sounds replace");
  assert.match(accepted, /^Sounds, replace/);
  await ann.type("set sounds on");
  await ann.setOptions({ "Play sounds": "Space" });
  assert.doesNotMatch(await ann.type("set sounds replace"), /^Sounds, replace/);
});

test("a browser with no Web Audio plays on, and is refused sounds for words", async (t) => {
  const ann = await Player.join(t, { spy: () => delete window.AudioContext });
  assert.doesNotMatch(await ann.type("set sounds replace"), /^Sounds, replace/);
});

test("sound is played as media is, which an iPhone's silent switch does not mute", async (t) => {
  const ann = await Player.join(t, { spy: () => (navigator.audioSession = { type: "auto" }) });
  assert.equal(await ann.page.evaluate(() => navigator.audioSession.type), "playback");
});
