/** Times replies in the browser's build, with Chromium slowed four times. docs/performance.md has the method. */

import { test } from "node:test";
import { nativeGame, typeAll } from "./games.js";
import { scratch } from "./site.js";
import { Visitor } from "./visitor.js";

const SLOWDOWN = 4;
const SEEDS = [5005, 5007, 5008, 5011];

/** Chromium slows only a page's own thread, so the worker's code is run there. */
function runWorkerInPage() {
  window.Worker = class {
    constructor(address) {
      window.postMessage = (data) => setTimeout(() => this.onmessage({ data }));
      this.loaded = import(address.href);
    }

    postMessage(data) {
      void this.loaded.then(() => dispatchEvent(new MessageEvent("message", { data })));
    }
  };
  // A player listens for longer than this, and sounds are made meanwhile.
  window.betweenLines = () => new Promise((resolve) => setTimeout(resolve, 100));
}

test("replies", async (t) => {
  const times = [];
  for (const seed of SEEDS) {
    const game = await nativeGame(seed, await scratch(t));
    const visitor = await Visitor.arrive(t, { spy: runWorkerInPage, bypassCSP: true });
    await visitor.keyboard.press("Shift");
    const session = await visitor.page.context().newCDPSession(visitor.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const answers = await visitor.page.evaluate(typeAll, game.map(({ line }) => line));
    times.push(...answers.map(({ milliseconds }, index) => ({ milliseconds, line: game[index].line })));
    await visitor.page.close();
  }
  times.sort((a, b) => a.milliseconds - b.milliseconds);
  const at = (share) => times[Math.ceil(share * times.length) - 1].milliseconds.toFixed(0);
  t.diagnostic(`${times.length} replies. Median ${at(0.5)} ms, 95th ${at(0.95)}, 99th ${at(0.99)}, slowest ${at(1)}.`);
  t.diagnostic(`The slowest: ${times.slice(-30).map(({ line, milliseconds }) => `${line} ${milliseconds.toFixed(0)}`).join(", ")}.`);
});
