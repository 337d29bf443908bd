import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { PHONE, Player } from "./player.js";

function recordFrames() {
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => (window.frame = JSON.parse(data)));
    }
  };
}

const titles = (player) => player.headings.allTextContents();

test("the buttons are the server's choices in its order, and a label heads its reply", async (t) => {
  const ann = await Player.join(t, { spy: recordFrames });
  for (const label of ["The game", "Doors and places"]) {
    await ann.tabTo(label);
    await ann.press("Enter");
    assert.equal((await titles(ann)).at(-1), label);
    const offered = await ann.page.evaluate(() => window.frame.choices.map(({ label }) => label));
    assert.deepEqual(await ann.choices.allTextContents(), offered);
  }
  const fixed = await ann.page.locator("#buttons button").allTextContents();
  await ann.type("turn");
  assert.deepEqual((await ann.choices.allTextContents()).filter((label) => fixed.includes(label)), []);
});

test("the answers to a question come right after it, and typing keeps its focus", async (t) => {
  const ann = await Player.join(t);
  assert.match(await ann.type("new game"), /Are you sure/);
  assert.equal(await ann.focused(), "Command");
  await ann.tabTo("Game", "Shift+Tab");
  await ann.keyboard.press("Tab");
  assert.equal(await ann.focused(), await ann.page.locator("#answers button").first().textContent());
  await ann.tabTo("No");
  await ann.press("Enter");
  assert.equal(await ann.button("Yes").count(), 0);
});

test("a button that stays keeps the focus, and one that goes hands it to no other act", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  await ann.tabTo("Fight");
  await ann.press("Enter");
  assert.equal(await ann.focused(), "Fight");
  await ann.tabTo("Take");
  await ann.press("Enter");
  assert.equal(await ann.focused(), "Choices");
  await ann.keyboard.press("Enter");
  await ann.tabTo("The game");
  await ann.press("Enter");
  assert.equal(await ann.focused(), "Answers");
  await ann.type("turn");
  assert.deepEqual((await titles(ann)).slice(2), ["Fight", "Take ruby", "The game", "turn"]);
});

test("from the last choice, Tab and Enter go back to the first", async (t) => {
  const ann = await Player.join(t);
  await ann.choices.last().focus();
  await ann.keyboard.press("Tab");
  await ann.keyboard.press("Enter");
  assert.equal(await ann.focused(), await ann.choices.first().textContent());
});

test("a switch that is held down presses once, and a choice waits for the last one's answer", async (t) => {
  const ann = await Player.join(t);
  await ann.button("Wait").focus();
  await ann.answerTo(async () => {
    for (let repeats = 0; repeats < 3; repeats++) await ann.keyboard.down("Enter");
    await ann.keyboard.up("Enter");
  });
  await ann.answerTo(() => ann.button("The game").evaluate((button) => [button.click(), button.click()]));
  await ann.type("turn");
  assert.deepEqual((await titles(ann)).slice(2), ["Wait", "The game", "turn"]);
});

test("the second tap of a double tap does not land on another act", async (t) => {
  const ann = await Player.join(t, PHONE);
  // The page's clock moves only when it is told to, so that a slow machine's taps are quick too.
  await ann.page.clock.install();
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  const take = ann.button("Take ruby");
  await take.scrollIntoViewIfNeeded();
  const { x, y } = await take.boundingBox();
  const tap = () => ann.page.touchscreen.tap(x + 20, y + 20);
  await ann.answerTo(tap);
  const other = await ann.page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("button").textContent, [x + 20, y + 20]);
  await tap();
  await ann.page.clock.runFor(1000);
  await ann.answerTo(tap);
  await ann.input.focus();
  await ann.type("turn");
  assert.deepEqual((await titles(ann)).slice(2), ["Take ruby", other, "turn"]);
});

test("the name question offers a free name, and first the last one used here", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t, { name: null });
  const [free, ...others] = await ann.choices.allTextContents();
  assert.match(free, /^Play as /);
  assert.deepEqual(others, []);
  await ann.type("ann");
  await ann.type("switch");
  assert.match((await ann.choices.allTextContents()).join(), /^Play as Ann,Play as [^,]+$/i);
  assert.match(await ann.answerTo(() => ann.choices.first().click()), /Welcome back/);
  await ann.type("quit");
  assert.equal(await ann.choices.count(), 0);
});
