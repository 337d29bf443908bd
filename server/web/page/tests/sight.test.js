import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { Player, launchBrowser } from "./player.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A window of 1280 by 1024 at 400 percent zoom, as WCAG measures reflow. */
const ZOOMED = { viewport: { width: 320, height: 256 }, deviceScaleFactor: 4 };

/** Runs axe-core's default rules, and its stricter ones for contrast and target size. */
async function violations({ page }) {
  await page.evaluate(axe.source);
  const rules = { "color-contrast-enhanced": { enabled: true }, "target-size": { enabled: true } };
  const results = await page.evaluate((options) => window.axe.run(options), { rules });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

const background = ({ page }) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

/** Where on a canvas the monsters' color lies: "left", "right", "top", "bottom", "middle" or "nowhere". */
function monsterOn({ page }, selector) {
  return page.locator(selector).evaluate((canvas) => {
    const probe = new OffscreenCanvas(1, 1).getContext("2d");
    probe.fillStyle = getComputedStyle(canvas).getPropertyValue("--danger");
    probe.fillRect(0, 0, 1, 1);
    const pixels = (context, width, height) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const [color] = pixels(probe, 1, 1);
    const { width, height } = canvas;
    const index = pixels(canvas.getContext("2d"), width, height).indexOf(color);
    if (index < 0) return "nowhere";
    const x = (index % width) / width - 0.5;
    const y = index / width / height - 0.5;
    if (Math.abs(x) > 0.2) return x < 0 ? "left" : "right";
    if (Math.abs(y) > 0.2) return y < 0 ? "top" : "bottom";
    return "middle";
  });
}

for (const [colorScheme, color] of [["light", "rgb(255, 255, 255)"], ["dark", "rgb(0, 0, 0)"]]) {
  test(`axe-core finds no violation in ${colorScheme} colors, with the panel shut or open`, async (t) => {
    const ann = await Player.join(t, browser, { colorScheme, name: null });
    assert.equal(await background(ann), color);
    assert.deepEqual(await violations(ann), []);
    await ann.type("ann");
    await ann.setOptions({ "Show the map": "Space" });
    await ann.type("look");
    assert.deepEqual(await violations(ann), []);
    await ann.type("quit");
    assert.deepEqual(await violations(ann), []);
  });
}

test("options outlast a reload, and a chosen theme beats the system's", async (t) => {
  const ann = await Player.join(t, browser, { colorScheme: "light" });
  await ann.setOptions({ "Show the map": "Space", "Colors": "End", "Text size": "End" });
  await ann.page.reload();
  assert.equal(await background(ann), "rgb(0, 0, 0)");
  assert.equal(await ann.input.evaluate((input) => getComputedStyle(input).fontSize), "32px");
  assert.ok(await ann.page.locator("#map").isVisible());
});

test("damaged stored options are ignored", async (t) => {
  const ann = await Player.join(t, browser, { spy: () => localStorage.setItem("earshot.options", "{") });
  assert.equal(await ann.type("turn"), "It is turn 1.");
});

for (const [size, key] of [["large", "Home"], ["largest", "End"]]) {
  test(`at 400 percent zoom in ${size} type, nothing scrolls sideways and the reply is in view`, async (t) => {
    const ann = await Player.join(t, browser, ZOOMED);
    await ann.setOptions({ "Show the map": "Space", "Text size": key });
    await ann.type(`note ${"long".repeat(15)}`);
    await ann.type("notes");
    await ann.type("look");
    for (const selector of ["html", "[role=log]"]) {
      assert.equal(await ann.page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth), 0);
    }
    for (const part of [ann.input, ann.entries.last()]) {
      const { y } = await part.boundingBox();
      assert.ok(y >= 0 && y < ZOOMED.viewport.height - 32);
    }
  });
}

test("the panel is off at first, and opening it gives a screen reader nothing new", async (t) => {
  const ann = await Player.join(t, browser);
  assert.ok(await ann.page.locator("#panel").isHidden());
  await ann.setOptions({});
  const spoken = async () => (await ann.accessibleNodes()).filter(({ role }) => role !== "InlineTextBox");
  const shut = await spoken();
  await ann.setOptions({ "Show the map": "Space" });
  assert.match(await ann.page.locator("#panel").innerText(), /Health 20 of 20/);
  assert.deepEqual(await spoken(), shut);
});

test("the map keeps north up or turns, and the first-person view shows only what is ahead", async (t) => {
  const ann = await Player.join(t, browser);
  const facing = async (direction) => {
    await ann.type(`face ${direction}`);
    return [await monsterOn(ann, "#map"), await monsterOn(ann, "#scene")];
  };
  await ann.setOptions({ "Show the map": "Space" });
  assert.deepEqual(await facing("east"), ["right", "middle"]);
  assert.deepEqual(await facing("northeast"), ["right", "right"]);
  assert.deepEqual(await facing("west"), ["right", "nowhere"]);
  await ann.setOptions({ "Turn the map": "Space" });
  assert.deepEqual(await facing("east"), ["top", "middle"]);
  assert.deepEqual(await facing("south"), ["left", "nowhere"]);
});

test("the panel shows no monster that the hero has not seen", async (t) => {
  const ann = await Player.join(t, browser, { map: "closets" });
  await ann.setOptions({ "Show the map": "Space" });
  await ann.type("face east");
  assert.deepEqual([await monsterOn(ann, "#map"), await monsterOn(ann, "#scene")], ["nowhere", "nowhere"]);
  await ann.type("open east");
  assert.equal(await monsterOn(ann, "#scene"), "middle");
});
