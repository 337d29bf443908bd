import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { Player } from "./player.js";

/** Keeps all that the live region holds after each change to it, and returns a way to wait for some. */
async function watchLiveRegion({ page }) {
  const region = page.locator("[aria-live], [role=log], [role=status], [role=alert]");
  await region.filter({ hasText: "room 1" }).waitFor({ state: "attached" });
  await region.evaluate((region) => {
    window.live = [];
    new MutationObserver(() => window.live.push([...region.children].map(({ textContent }) => textContent)))
      .observe(region, { subtree: true, childList: true, characterData: true });
  });
  return async (last) => {
    await page.waitForFunction((last) => window.live.at(-1)?.[0].includes(last), last);
    return page.evaluate(() => window.live.splice(0));
  };
}

test("the live region holds only the newest reply, as one text, and focus stays in the input", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  const changes = await watchLiveRegion(ann);
  for (const line of ["look", "turn", "map"]) {
    const reply = await ann.type(line);
    assert.deepEqual(await changes(reply), [[reply]]);
    assert.equal(await ann.focused(), "Command");
    assert.equal(await ann.input.inputValue(), "");
  }
  assert.deepEqual(await ann.headings.allTextContents(), ["Message", "ann", "look", "turn", "map"]);
});

test("replies that come together are all announced, once and in order", async (t) => {
  const ann = await Player.join(t);
  const changes = await watchLiveRegion(ann);
  await ann.input.evaluate((input) => {
    for (input.value of ["turn", "health", "seed"]) input.form.requestSubmit();
  });
  assert.equal((await changes("seed")).join("\n"), (await ann.entries.allTextContents()).slice(-3).join("\n"));
});

test("equal replies in a row differ unseen, so that Orca skips none", async (t) => {
  const ann = await Player.join(t);
  const changes = await watchLiveRegion(ann);
  const told = [];
  for (const line of Array(3).fill("turn")) told.push(String(await changes(await ann.type(line))));
  assert.notEqual(told[0], told[1]);
  assert.notEqual(told[1], told[2]);
});

test("the arrows go through earlier commands and back to the draft", async (t) => {
  const ann = await Player.join(t);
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

test("what is typed after a recalled command is added to it", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  await ann.type("look");
  await ann.keyboard.press("ArrowUp");
  await ann.type(" east");
  assert.equal(await ann.headings.last().textContent(), "look east");
  await ann.keyboard.press("ArrowUp");
  await ann.keyboard.press("Backspace");
  assert.equal(await ann.input.inputValue(), "look eas");
});

test("letters typed on a button go to the Command box, and press nothing", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  await ann.tabTo("Wait");
  await ann.type("where is the orc");
  assert.equal(await ann.headings.last().textContent(), "where is the orc");
  assert.equal(await ann.type("turn"), "It is turn 1.");
});

test("two tabs share their options, and neither erases the other's", async (t) => {
  const ann = await Player.join(t);
  const tab = await ann.page.context().newPage();
  await tab.goto(ann.server.address.href);
  await ann.page.bringToFront();
  await ann.setOptions({ "Play sounds": "Space" });
  await tab.bringToFront();
  await tab.waitForFunction(() => !document.querySelector("[name=tones]").checked);
  await tab.getByText("Options").click();
  await tab.getByLabel("Show the map").check();
  await ann.page.locator("#panel").waitFor();
  await ann.page.reload();
  assert.ok(!await ann.page.locator("[name=tones]").isChecked());
  assert.ok(await ann.page.locator("[name=panel]").isChecked());
});

test("buttons wait for a name, and each then sends a command that the game knows", async (t) => {
  const ann = await Player.join(t, { name: null });
  assert.ok(await ann.page.getByRole("button", { name: "Look" }).isHidden());
  await ann.type("ann");
  const unknown = (await ann.type("zzzzzz")).split("zzzzzz").sort((a, b) => b.length - a.length)[0];
  await ann.page.locator("#buttons button").first().focus();
  assert.match(await ann.press("Space"), /You are in room 1/);
  for (const label of await ann.page.locator("#buttons button").allTextContents()) {
    assert.equal(await ann.focused(), label);
    assert.ok(!(await ann.press("Enter")).includes(unknown), label);
    assert.equal(await ann.headings.last().textContent(), label);
    assert.equal(await ann.focused(), label, "a button keeps the focus, to be pressed again");
    await ann.keyboard.press("Tab");
  }
});

test("a note with markup in it stays text", async (t) => {
  const ann = await Player.join(t);
  const markup = "<img src=x onerror=alert(1)><b>hi</b> &amp;";
  await ann.type(`note ${markup}`);
  assert.ok((await ann.type("notes")).includes(markup));
  assert.equal(await ann.page.locator("img, b").count(), 0);
});

test("the map command's rows line up, and are kept from a screen reader", async (t) => {
  const ann = await Player.join(t);
  assert.equal(await ann.type("map; turn"), "The map is drawn in the log.\nIt is turn 1.");
  const drawing = ann.page.locator("#log pre");
  assert.match(await drawing.textContent(), /^#\.@\.\.\.o/m);
  assert.equal(await drawing.evaluate((rows) => getComputedStyle(rows).fontFamily), "monospace");
  assert.doesNotMatch(await ann.page.locator("#log").ariaSnapshot(), /@/);
  await ann.type("note @ #");
  assert.match(await ann.type("notes"), /@ #/);
  assert.equal(await drawing.count(), 1);
});

test("a long game keeps only its newest replies, and shows the last", async (t) => {
  const ann = await Player.join(t);
  await ann.input.evaluate((input) => {
    for (const line of [...Array(300).fill("turn"), "where orc"]) {
      input.value = line;
      input.form.requestSubmit();
    }
  });
  await ann.waitFor("The nearest orc");
  assert.equal(await ann.entries.count(), 300);
  const log = await ann.page.locator("#log").boundingBox();
  const last = await ann.entries.last().boundingBox();
  assert.ok(last.y >= log.y && last.y + last.height <= log.y + log.height);
});

test("a reply that moves the focus is announced a moment after that", async (t) => {
  const ann = await Player.join(t);
  // A timer that was set by the real clock would still go off, so the page starts anew under this one.
  await ann.page.clock.install();
  await ann.page.reload();
  await ann.page.locator("#live").getByText("Welcome back").waitFor();
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  await ann.tabTo("Take");
  await ann.press("Enter");
  assert.equal(await ann.focused(), "Choices");
  assert.doesNotMatch(await ann.page.locator("#live").textContent(), /You take/);
  await ann.page.clock.runFor(500);
  assert.match(await ann.page.locator("#live").textContent(), /You take/);
});
