import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { Player } from "./player.js";

async function atKeys(t, settings) {
  const ann = await Player.join(t, { options: { keys: true }, ...settings });
  await ann.tabTo("Single keys");
  return ann;
}

const title = (player) => player.headings.last().textContent();

test("single keys are off at first, and when on they act only in their own field", async (t) => {
  const ann = await Player.join(t);
  assert.ok(await ann.page.locator("#keys").isHidden());
  await ann.setOptions({ "Use single keys": "Space" });
  assert.equal(await ann.type("turn"), "It is turn 1.");
  await ann.tabTo("Single keys");
  assert.match(await ann.press("l"), /You are in room 1/);
  await ann.press("ArrowUp");
  assert.equal(await title(ann), "north");
  assert.equal(await ann.focused(), "Single keys");
  assert.equal(await ann.page.locator("#keys").inputValue(), "");
});

test("K tells the keys, and each that it tells sends its command", async (t) => {
  const ann = await atKeys(t);
  const told = [...(await ann.press("k")).split("\n")[1].matchAll(/([A-Z]), ([a-z ]+)\./g)];
  assert.ok(told.length > 5);
  for (const [, key, line] of told) {
    assert.doesNotMatch(await ann.press(key.toLowerCase()), /no command/);
    assert.equal(await title(ann), line);
  }
  assert.match(await ann.press("j"), /does nothing/);
});

test("C tells the choices, and a digit picks one", FIREFOX_TOO, async (t) => {
  const ann = await atKeys(t);
  const labels = await ann.choices.allTextContents();
  assert.ok((await ann.press("c")).startsWith(`1, ${labels[0]}. 2, ${labels[1]}.`));
  await ann.press("2");
  assert.equal(await title(ann), labels[1]);
  assert.equal(await ann.focused(), "Single keys");
});

test("Enter leaves to type one command, and the keys then come back", FIREFOX_TOO, async (t) => {
  const ann = await atKeys(t);
  await ann.keyboard.press("Enter");
  assert.equal(await ann.focused(), "Command");
  assert.equal(await ann.type("turn"), "It is turn 1.");
  assert.equal(await ann.focused(), "Single keys");
  await ann.keyboard.press("Tab");
  assert.notEqual(await ann.focused(), "Single keys");
});

test("a key is left alone with a screen reader's modifier, and acts once when held", FIREFOX_TOO, async (t) => {
  const ann = await atKeys(t);
  for (const modifier of ["Control", "Alt", "Meta", "Insert"]) await ann.keyboard.press(`${modifier}+g`);
  await ann.answerTo(async () => {
    for (let repeats = 0; repeats < 3; repeats++) await ann.keyboard.down("h");
    await ann.keyboard.up("h");
  });
  await ann.press("l");
  assert.deepEqual((await ann.headings.allTextContents()).slice(2), ["health", "look"]);
});

test("the number pad moves only with Num Lock on, and Caps Lock is left alone", async (t) => {
  const ann = await atKeys(t);
  for (const key of ["CapsLock+z", "Numpad8"]) await ann.keyboard.press(key);
  // Playwright's number pad gives digits with Shift, as if Num Lock were off.
  await ann.press("Shift+Numpad3");
  assert.deepEqual((await ann.headings.allTextContents()).slice(2), ["southeast"]);
});

test("a letter never becomes a name", async (t) => {
  const ann = await atKeys(t, { name: null });
  assert.match(await ann.press("l"), /No game is open/);
  await ann.keyboard.press("Enter");
  assert.match(await ann.type("ann"), /Ann is a new name/);
});

test("no digit answers yes, Y waits until the question could be heard, and N and Escape say no", async (t) => {
  const ann = await atKeys(t);
  await ann.page.clock.install();
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  const ask = async () => {
    await ann.keyboard.press("Enter");
    assert.match(await ann.type("new game earshot"), /Are you sure/);
  };
  for (const key of ["n", "Escape"]) {
    await ask();
    await ann.press(key);
    assert.equal(await title(ann), "No");
  }
  await ask();
  for (const key of ["1", "y"]) await ann.keyboard.press(key);
  await ann.page.clock.runFor(1000);
  assert.equal(await ann.press("1"), "Press Y for yes, or N for no.");
  await ann.press("y");
  assert.deepEqual((await ann.headings.allTextContents()).slice(-3), ["new game earshot", "Notice", "Yes"]);
});

test("M gives the digits to the choices after the tenth", async (t) => {
  const ann = await atKeys(t);
  await ann.keyboard.press("Enter");
  await ann.type("actions game");
  const labels = await ann.choices.allTextContents();
  assert.match(await ann.press("c"), /M, more\.$/);
  assert.ok((await ann.press("m")).startsWith(`1, ${labels[10]}.`));
  await ann.press("1");
  assert.equal(await title(ann), labels[10]);
});
