import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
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
  await tap();
  await ann.page.clock.runFor(1000);
  const other = await ann.page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("button").textContent, [x + 20, y + 20]);
  await ann.answerTo(tap);
  await ann.input.focus();
  await ann.type("turn");
  assert.deepEqual((await titles(ann)).slice(2), ["Take ruby", other, "turn"]);
});

test("the start says what this is, and has no button that does nothing", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t, { name: null });
  await ann.page.locator("#live").getByText("play by ear").waitFor();
  const labels = await ann.page.locator("button:visible").allTextContents();
  assert.deepEqual(labels, ["Play", "Tutorial", "Send", "Español", "Back to the first choice"]);
});

test("a tap on a new name hides no one's game", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  await ann.type("switch");
  await ann.answerTo(() => ann.button("Play as someone new").click());
  await ann.input.focus();
  await ann.type("switch");
  assert.match((await ann.choices.allTextContents()).join(), /^Continue as [^,]+,Continue as ann,Play as someone new,Tutorial,Español$/i);
  assert.match(await ann.answerTo(() => ann.choices.nth(1).dispatchEvent("click")), /Welcome back, ann/i);
  await ann.input.focus();
  await ann.type("quit");
  assert.equal(await ann.choices.count(), 0);
});

test("the tutorial is a tap from the start, and a reload keeps its instruction, the log and the history", async (t) => {
  const ann = await Player.join(t, { name: null, map: null });
  const lesson = await ann.answerTo(() => ann.button("Tutorial").click());
  assert.match(lesson, /Choose listen/);
  assert.doesNotMatch(lesson, /\btype\b|ringer/i);
  await ann.input.focus();
  assert.ok(await ann.button("Go a").isVisible());
  await ann.type("listen");
  const before = await ann.entries.allTextContents();
  await ann.page.reload();
  await ann.waitFor(/Welcome back.*Type listen/s);
  assert.deepEqual((await ann.entries.allTextContents()).slice(0, -1), before);
  await ann.keyboard.press("ArrowUp");
  assert.equal(await ann.input.inputValue(), "listen");
});

test("a double tap on Explore does not walk past what the first tap heard", async (t) => {
  const ann = await Player.join(t, { ...PHONE, map: null });
  await ann.type("explore");
  await ann.page.clock.install();
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  const tap = () => ann.button("Explore").evaluate((button) =>
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 })));
  await ann.answerTo(tap);
  await ann.button("Sneak on").waitFor();
  await tap();
  await ann.input.focus();
  await ann.type("turn");
  assert.deepEqual((await titles(ann)).slice(-3), ["explore", "Explore", "turn"]);
});

test("a link starts its game or its seed, and replaces none", async (t) => {
  const ann = await Player.join(t, { map: null });
  await ann.type("wait 3");
  const follow = async (query, told) => {
    await ann.page.goto(ann.server.address.href + query);
    await ann.waitFor(told);
  };
  await follow("?seed=77", /Your game of earshot is kept/);
  assert.match(await ann.type("wait; seed"), /77/);
  await follow("?game=nightingale", /Crake the auctioneer/);
  await follow("?game=nosuch", /no game called nosuch/);
  await follow("?seed=77", /turn 2/);
  await follow("?seed=1", /turn 4/);
  assert.equal(ann.page.url(), ann.server.address.href);
  const [file] = await Promise.all([ann.page.waitForEvent("download"), ann.type("transcript")]);
  assert.match(await readFile(await file.path(), "utf8"), /^> wait 3$/m);
});

test("the transcript is a file, and is not spoken", async (t) => {
  const ann = await Player.join(t);
  await ann.type("take ruby");
  const [file, told] = await Promise.all([ann.page.waitForEvent("download"), ann.type("transcript")]);
  assert.equal(told, "The transcript is downloaded as earshot-transcript.txt.");
  assert.match(await readFile(await file.path(), "utf8"), /^> take ruby\nYou take a ruby/m);
});
