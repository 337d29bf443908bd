import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { FIREFOX_TOO } from "./browser.js";
import { Player } from "./player.js";

/** Runs axe-core's default rules, and its stricter ones for contrast and target size. */
async function violations({ page }) {
  await page.evaluate(axe.source);
  const rules = { "color-contrast-enhanced": { enabled: true }, "target-size": { enabled: true } };
  const results = await page.evaluate((options) => window.axe.run(options), { rules });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

const background = ({ page }) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

/**
 * Where on a canvas the monsters' color lies, from the hero or else from the middle: "left",
 * "right", "top", "bottom", "middle" or "nowhere".
 */
function monsterOn({ page }, selector) {
  return page.locator(selector).evaluate((canvas) => {
    const pixels = (context, width, height) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { width, height } = canvas;
    const picture = pixels(canvas.getContext("2d"), width, height);
    const find = (name) => {
      const probe = new OffscreenCanvas(1, 1).getContext("2d");
      probe.fillStyle = getComputedStyle(canvas).getPropertyValue(name);
      probe.fillRect(0, 0, 1, 1);
      const index = picture.indexOf(pixels(probe, 1, 1)[0]);
      return index < 0 ? null : { x: (index % width) / width, y: index / width / height };
    };
    const [monster, hero] = [find("--danger"), find("--accent") ?? { x: 0.5, y: 0.5 }];
    if (!monster) return "nowhere";
    const [x, y] = [monster.x - hero.x, monster.y - hero.y];
    if (Math.abs(x) > 0.2) return x < 0 ? "left" : "right";
    if (Math.abs(y) > 0.2) return y < 0 ? "top" : "bottom";
    return "middle";
  });
}

for (const [theme, color] of [["light", "rgb(255, 255, 255)"], ["dark", "rgb(0, 0, 0)"]]) {
  test(`axe-core finds no violation in ${theme} colors, with choices, single keys and the panel`, FIREFOX_TOO, async (t) => {
    const ann = await Player.join(t, { map: "closets", options: { theme }, name: null });
    assert.equal(await background(ann), color);
    assert.deepEqual(await violations(ann), []);
    await ann.type("ann");
    await ann.setOptions({ "Use single keys": "Space", "Show the map": "Space" });
    for (const line of ["map", "open east", "use thorn", "new game"]) await ann.type(line);
    assert.deepEqual(await violations(ann), []);
    await ann.type("quit");
    assert.deepEqual(await violations(ann), []);
  });
}

test("colors follow the system's at first", async (t) => {
  assert.equal(await background(await Player.join(t, { colorScheme: "dark", name: null })), "rgb(0, 0, 0)");
});

test("peril and danger each have a word and a border of their own, and a sleeper has none", async (t) => {
  const ann = await Player.join(t, { map: "alarms" });
  const look = async (line) => {
    await ann.type(line);
    return ann.entries.last().evaluate((reply) =>
      [getComputedStyle(reply.previousSibling, "::after").content, getComputedStyle(reply).borderLeftStyle]);
  };
  assert.deepEqual(await look("open west"), ["none", "none"]);
  assert.deepEqual(await look("open east"), ['" (danger)"', "solid"]);
  await ann.type("use thorn");
  assert.deepEqual(await look("yes"), ['" (peril)"', "double"]);
});

test("options outlast a reload, and a chosen theme beats the system's", async (t) => {
  const ann = await Player.join(t, { colorScheme: "light" });
  await ann.setOptions({ "Show the map": "Space", "Colors": "End", "Text size": "End" });
  await ann.page.reload();
  assert.equal(await background(ann), "rgb(0, 0, 0)");
  assert.equal(await ann.input.evaluate((input) => getComputedStyle(input).fontSize), "32px");
  assert.ok(await ann.page.locator("#map").isVisible());
});

test("damaged stored options are ignored", async (t) => {
  const ann = await Player.join(t, { spy: () => location.host && localStorage.setItem("earshot.options", "{") });
  assert.equal(await ann.type("turn"), "It is turn 1.");
});

test("the panel is off at first, and opening it gives a screen reader nothing new", async (t) => {
  const ann = await Player.join(t);
  assert.ok(await ann.page.locator("#panel").isHidden());
  await ann.setOptions({});
  const spoken = async () => (await ann.accessibleNodes()).filter(({ role }) => role !== "InlineTextBox");
  const shut = await spoken();
  await ann.setOptions({ "Show the map": "Space" });
  assert.match(await ann.page.locator("#panel").innerText(), /Health 20 of 20/);
  assert.deepEqual(await spoken(), shut);
});

test("the map keeps north up or turns, and the first-person view has whoever is not ahead at its edge", async (t) => {
  const ann = await Player.join(t);
  const facing = async (direction) => {
    await ann.type(`face ${direction}`);
    return [await monsterOn(ann, "#map"), await monsterOn(ann, "#scene")];
  };
  await ann.setOptions({ "Show the map": "Space" });
  assert.deepEqual(await facing("east"), ["right", "middle"]);
  assert.deepEqual(await facing("northeast"), ["right", "right"]);
  assert.deepEqual(await facing("north"), ["right", "right"]);
  await ann.setOptions({ "Turn the map": "Space" });
  assert.deepEqual(await facing("east"), ["top", "middle"]);
  assert.deepEqual(await facing("south"), ["left", "left"]);
});

test("the panel shows no monster that the hero has not seen", async (t) => {
  const ann = await Player.join(t, { map: "closets" });
  await ann.setOptions({ "Show the map": "Space" });
  await ann.type("face east");
  assert.deepEqual([await monsterOn(ann, "#map"), await monsterOn(ann, "#scene")], ["nowhere", "nowhere"]);
  await ann.type("open east");
  assert.equal(await monsterOn(ann, "#scene"), "middle");
});

/** The key's entries, each with the outline of its icon, whatever its color. */
function legend({ page }) {
  return page.locator("#legend li").evaluateAll((items) => Object.fromEntries(items.map((item) => {
    const icon = item.querySelector("canvas");
    const pixels = new Uint32Array(icon.getContext("2d").getImageData(0, 0, icon.width, icon.height).data.buffer);
    return [item.textContent, [...pixels].map((pixel) => Number(pixel !== pixels[0])).join("")];
  })));
}

/** Notes what is written on the map, and where, as shares of its width and height. */
function recordWriting() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    const { e, f } = this.getTransform();
    if (this.canvas.id === "map") window.written[text] = { x: e / this.canvas.width, y: f / this.canvas.height };
    fillText.call(this, text, ...rest);
  };
}

test("the map has every door with its letter, however far, and a key in which no two shapes are alike", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t, { map: "crowd", options: { panel: true }, spy: recordWriting });
  for (const line of ["go east", "go stairs up"]) await ann.type(line);
  assert.match(await ann.type("doors"), /Door B, east/);
  const { A, B } = await ann.page.evaluate(() => window.written);
  assert.ok(A.y < B.y && A.x < 0.5 && B.x > 0.75 && B.x < 0.95, JSON.stringify({ A, B }));
  const shapes = await legend(ann);
  for (const name of ["you", "closed door A", "closed door B", "stairs up", "stairs down", "straw", "lava", "orc", "ogre, asleep", "oracle, friendly", "ruby"]) {
    assert.ok(name in shapes, `${name} is not among ${Object.keys(shapes)}`);
  }
  assert.equal(new Set(Object.values(shapes)).size, Object.keys(shapes).length);
});

test("the first-person view turns to an attack", async (t) => {
  const ann = await Player.join(t, { map: "ambush", options: { panel: true } });
  await ann.type("face north");
  assert.match(await ann.page.locator("#vitals").textContent(), /Facing north/);
  for (let turns = 0; !/wolf (hits|misses|bites)/.test(await ann.type("wait")); turns++) assert.ok(turns < 20);
  assert.match(await ann.page.locator("#vitals").textContent(), /Looking east/);
  assert.notEqual(await monsterOn(ann, "#scene"), "nowhere");
});
