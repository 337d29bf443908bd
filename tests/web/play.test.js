import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Player, launchBrowser } from "./player.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

test("each reply is added to the log once, whole, and focus stays in the input", async (t) => {
  const ann = await Player.join(t, browser);
  await ann.page.getByRole("log").evaluate((log) => {
    window.changes = [];
    new MutationObserver((records) => {
      window.changes.push(...records.map((record) => [record.target === log, record.addedNodes.length]));
    }).observe(log, { subtree: true, childList: true, characterData: true });
  });
  for (const line of ["look", "turn", "turn", ""]) {
    assert.notEqual(await ann.type(line), "");
    assert.equal(await ann.focused(), "Command");
    assert.equal(await ann.input.inputValue(), "");
  }
  assert.deepEqual(await ann.page.evaluate(() => window.changes), Array(4).fill([true, 1]));
});

test("a reply's first line is its heading, and a screen reader is given no text twice", async (t) => {
  const ann = await Player.join(t, browser);
  const lines = (await ann.type("help look")).split("\n");
  const headings = await ann.page.getByRole("log").getByRole("heading").allTextContents();
  assert.equal(headings.length, await ann.entries.count());
  assert.equal(headings.at(-1), lines[0]);
  const texts = (await ann.accessibleNodes()).filter(({ role }) => role === "StaticText").map(({ name }) => name);
  for (const line of lines) assert.equal(texts.filter((text) => text === line).length, 1);
  assert.ok(!texts.includes("help look"), "the command is not echoed aloud");
});

test("the arrows go through earlier commands and back to the draft", async (t) => {
  const ann = await Player.join(t, browser);
  for (const line of ["turn", "look", "look"]) await ann.type(line);
  await ann.keyboard.type("whe");
  const shown = [];
  for (const way of ["Up", "Up", "Up", "Up", "Down", "Down", "Down", "Down"]) {
    await ann.keyboard.press(`Arrow${way}`);
    shown.push(await ann.input.inputValue());
  }
  assert.deepEqual(shown, ["look", "turn", "ann", "ann", "turn", "look", "whe", "whe"]);
  assert.match(await ann.type("re orc"), /The nearest orc is 40 feet to the east/);
});

test("buttons wait for a name, and each then sends a command that the game knows", async (t) => {
  const ann = await Player.join(t, browser, { name: null });
  assert.ok(await ann.page.getByRole("button", { name: "Look" }).isDisabled());
  await ann.type("ann");
  const unknown = (await ann.type("zzzzzz")).split("zzzzzz").sort((a, b) => b.length - a.length)[0];
  await ann.tabTo("Look");
  assert.match(await ann.press("Space"), /You are in room 1/);
  for (const label of await ann.page.locator("#buttons button").allTextContents()) {
    assert.equal(await ann.focused(), label);
    assert.ok(!(await ann.press("Enter")).includes(unknown), label);
    assert.equal(await ann.entries.last().locator(".typed").textContent(), label.toLowerCase());
    assert.equal(await ann.focused(), label, "a button keeps the focus, to be pressed again");
    await ann.keyboard.press("Tab");
  }
});

test("a note with markup in it stays text", async (t) => {
  const ann = await Player.join(t, browser);
  const markup = "<img src=x onerror=alert(1)><b>hi</b> &amp;";
  await ann.type(`note ${markup}`);
  assert.ok((await ann.type("notes")).includes(markup));
  assert.equal(await ann.page.locator("img, b").count(), 0);
});

test("the rows of the map command line up", async (t) => {
  const ann = await Player.join(t, browser);
  await ann.type("map");
  const rows = await ann.page.locator(".drawing").all();
  const widths = await Promise.all(rows.map((row) => row.evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return Math.round(range.getBoundingClientRect().width);
  })));
  assert.equal(widths.length, 7);
  assert.equal(new Set(widths).size, 1);
});

test("a long game keeps only its newest replies, and shows the last", async (t) => {
  const ann = await Player.join(t, browser);
  await ann.input.evaluate((input) => {
    for (const line of [...Array(300).fill("turn"), "where orc"]) {
      input.value = line;
      input.form.requestSubmit();
    }
  });
  await ann.waitFor("The nearest orc");
  assert.equal(await ann.entries.count(), 300);
  const log = await ann.page.getByRole("log").boundingBox();
  const last = await ann.entries.last().boundingBox();
  assert.ok(last.y >= log.y && last.y + last.height <= log.y + log.height);
});
