import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { PHONE, Player } from "./player.js";

/** Where the newest reply's words are, and whether the log or the window cuts anything off. */
function measure({ page }) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const log = document.querySelector("#log");
    const reply = [...log.querySelectorAll("p")].at(-1);
    const { top, bottom } = reply.getBoundingClientRect();
    const box = log.getBoundingClientRect();
    const wide = [document.documentElement, log].some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
    // The drawings may lie over the top of the window.
    const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    return { top: top - covered, bottom: bottom - covered, window: innerHeight - covered, wide, clipped: top < box.top - 1 || bottom > box.bottom + 1 };
  });
}

/** The reply's start is in the window, with all of the rest or as much as a window can hold. */
async function assertReplyComesFirst(player, what) {
  const { top, bottom, window, wide, clipped } = await measure(player);
  assert.deepEqual({ wide, clipped }, { wide: false, clipped: false }, what);
  assert.ok(top >= -1 && (bottom <= window + 1 || top <= 1), `${what}: from ${top} to ${bottom} in ${window}`);
}

/** Resizes the window, and waits until the page has been told. */
async function resize({ page }, width, height) {
  await page.evaluate((width) => {
    window.resized = new Promise((resolve) => addEventListener("resize", () => innerWidth === width && resolve()));
  }, width);
  await page.setViewportSize({ width, height });
  await page.evaluate(() => window.resized);
}

/** Scrolls, and waits until the page has been told. */
function scrollToTop(locator) {
  return locator.evaluate((element) => new Promise((resolve) => {
    addEventListener("scroll", () => resolve(), { capture: true, once: true });
    const log = element.closest("#log");
    log.scrollTop += element.getBoundingClientRect().top - log.getBoundingClientRect().top;
  }));
}

// 320 by 256 is a window of 1280 by 1024 at 400 percent zoom, and 320 by 160 is a laptop's.
for (const [width, height, size] of [[320, 160, "largest"], [320, 256, "large"], [390, 664, "larger"]]) {
  test(`at ${width} by ${height} in ${size} type, the reply comes first and nothing scrolls sideways`, FIREFOX_TOO, async (t) => {
    const options = { size, panel: true, keys: true };
    const ann = await Player.join(t, { viewport: { width, height }, options, name: null });
    await assertReplyComesFirst(ann, "the name question");
    for (const line of ["ann", "turn", `note ${"long".repeat(15)}`, "notes", "help", "map", "new game", "no"]) {
      await ann.type(line);
      await assertReplyComesFirst(ann, line);
    }
    await ann.answerTo(() => ann.button("Southeast").click());
    await assertReplyComesFirst(ann, "a button far down the page");
    await ann.type("switch");
    await ann.page.getByText("Options").click();
    await ann.page.reload();
    await ann.waitFor("What is your name?");
    await assertReplyComesFirst(ann, "the name question after a reload");
  });
}

test("on a phone, the callings and the drawings are in the window with the start of a long opening", async (t) => {
  const ann = await Player.join(t, { viewport: PHONE.viewport, map: null, options: { panel: true } });
  await assertReplyComesFirst(ann, "the opening");
  for (const part of [ann.button("Ringer"), ann.button("Tuner"), ann.page.locator("#map"), ann.page.locator("#scene")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  }
});

test("the buttons hold still through replies of different lengths", async (t) => {
  const ann = await Player.join(t);
  const places = new Set();
  for (const line of ["turn", "look", "new game", "no", "step north"]) {
    await ann.type(line);
    places.add(JSON.stringify([await ann.input.boundingBox(), await ann.button("North").boundingBox()]));
  }
  assert.equal(places.size, 1);
});

test("a resize keeps the place in the log", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  for (const line of ["help", "look", "doors", "help", "help moving", "look"]) await ann.type(line);
  await resize(ann, 320, 160);
  await assertReplyComesFirst(ann, "the newest, in a small window");
  await resize(ann, 1000, 700);
  await assertReplyComesFirst(ann, "the newest, in a large window");

  await ann.page.evaluate(() => new Promise((resolve) => {
    scrollTo(0, 0);
    requestAnimationFrame(() => requestAnimationFrame(resolve));
  }));
  const heading = ann.headings.filter({ hasText: "doors" });
  await scrollToTop(heading);
  for (const [width, height] of [[400, 600], [900, 500]]) {
    await resize(ann, width, height);
    const [log, { y }] = [await ann.page.locator("#log").boundingBox(), await heading.boundingBox()];
    assert.ok(Math.abs(y - log.y) < 20, `the heading is ${y - log.y} from the top at ${width} wide`);
  }
});
