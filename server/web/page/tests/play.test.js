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
  assert.deepEqual(await ann.page.evaluate(() => window.changes), Array(4).fill([true, 2]));
});

test("a reply is one live text, under a heading that is not spoken with it", async (t) => {
  const ann = await Player.join(t, browser);
  const reply = await ann.type("look");
  assert.deepEqual(await ann.headings.allTextContents(), ["Message", "ann", "look"]);
  assert.equal(await ann.headings.last().getAttribute("aria-live"), "off");
  assert.equal(await ann.page.getByRole("log").getAttribute("aria-live"), "polite");
  assert.match(reply, /\n/);
  assert.equal((await ann.accessibleNodes()).filter(({ role, name }) => role === "StaticText" && name === reply).length, 1);
});

test("equal replies in a row differ unseen, so that Orca skips none", async (t) => {
  const ann = await Player.join(t, browser);
  for (const line of Array(3).fill("turn")) assert.equal(await ann.type(line), "It is turn 1.");
  const [first, second, third] = (await ann.entries.allTextContents()).slice(-3);
  assert.notEqual(first, second);
  assert.notEqual(second, third);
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

test("what is typed after a recalled command is added to it", async (t) => {
  const ann = await Player.join(t, browser);
  await ann.type("look");
  await ann.keyboard.press("ArrowUp");
  await ann.type(" east");
  assert.equal(await ann.headings.last().textContent(), "look east");
  await ann.keyboard.press("ArrowUp");
  await ann.keyboard.press("Backspace");
  assert.equal(await ann.input.inputValue(), "look eas");
});

test("letters typed on a button go to the Command box, and press nothing", async (t) => {
  const ann = await Player.join(t, browser);
  await ann.tabTo("Wait");
  await ann.type("where is the orc");
  assert.equal(await ann.headings.last().textContent(), "where is the orc");
  assert.equal(await ann.type("turn"), "It is turn 1.");
});

test("two tabs share their options, and neither erases the other's", async (t) => {
  const ann = await Player.join(t, browser);
  const tab = await ann.page.context().newPage();
  await tab.goto(ann.server.address.href);
  await ann.setOptions({ "Play tones": "Space" });
  await tab.waitForFunction(() => document.querySelector("[name=tones]").checked);
  await tab.getByText("Options").click();
  await tab.getByLabel("Show the map").check();
  await ann.page.locator("#panel").waitFor();
  await ann.page.reload();
  assert.ok(await ann.page.locator("[name=tones]").isChecked());
  assert.ok(await ann.page.locator("[name=panel]").isChecked());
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
    assert.equal(await ann.headings.last().textContent(), label.toLowerCase());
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
  const font = () => ann.entries.last().evaluate((reply) => getComputedStyle(reply).fontFamily);
  assert.match(await ann.type("map"), /^#\.@\.\.\.o/m);
  assert.equal(await font(), "monospace");
  await ann.type("look");
  assert.notEqual(await font(), "monospace");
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
