import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { engine, launchOptions } from "../browser.js";
import { scratch, Site } from "./site.js";
import { Visitor } from "./visitor.js";

const KILLS = Number(process.env.EARSHOT_KILLS ?? 50);

/** The browser that was started here on this profile, and all that it started. */
function processesOf(profile) {
  const rows = execFileSync("ps", ["-e", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .trim().split("\n").map((row) => /(\d+) +(\d+) (.*)/.exec(row).slice(1));
  const family = rows.filter(([, parent, line]) => Number(parent) === process.pid && line.includes(profile)).map(([id]) => id);
  for (const member of family) family.push(...rows.filter(([, parent]) => parent === member).map(([id]) => id));
  return family.map(Number);
}

/** Waits over and over, as fast as it is answered, and reports each turn as it is told. */
function waitForever() {
  const box = document.querySelector("#command");
  const send = () => {
    box.value = "wait; turn";
    box.form.requestSubmit();
  };
  new MutationObserver(() => {
    void window.told(document.querySelector("#log > :last-child p").textContent);
    send();
  }).observe(document.querySelector("#log"), { childList: true });
  send();
}

const turnIn = (text) => Number(/turn ([\d,]+)/.exec(text)[1].replace(",", ""));

test(`a browser that is killed ${KILLS} times in the middle of play loses no turn that was told`, async (t) => {
  const [site, profile] = [await Site.forTest(t), await scratch(t)];
  let lastTold = 1;
  for (let kills = 0; kills <= KILLS; kills++) {
    const context = await engine.launchPersistentContext(profile, launchOptions);
    const page = await context.newPage();
    await page.exposeFunction("told", (text) => (lastTold = turnIn(text)));
    const visitor = new Visitor(page, site);
    await visitor.open("?game=lighthouse");
    await visitor.choose(kills === 0 ? /^Play$/ : /^Continue/);
    const turn = turnIn(await visitor.ask("turn"));
    assert.ok(turn >= lastTold, `after ${kills} kills it is turn ${turn}, though ${lastTold} was told`);
    if (kills === KILLS) return context.close();
    const victims = processesOf(profile);
    await page.evaluate(waitForever);
    while (lastTold < turn + 3 + (kills % 7)) await new Promise((resolve) => setTimeout(resolve, 1));
    const gone = new Promise((resolve) => context.once("close", resolve));
    for (const id of victims) {
      try {
        process.kill(id, "SIGKILL");
      } catch (error) {
        assert.equal(error.code, "ESRCH");
      }
    }
    await gone;
  }
});
