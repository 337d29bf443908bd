/** Times replies in the browser's build, with Chromium slowed four times. docs/performance.md has the method. */

import { test } from "node:test";
import { nativeGame, typeAll } from "./games.js";
import { scratch } from "./site.js";
import { Visitor } from "./visitor.js";

const SLOWDOWN = 4;
const SEEDS = [5005, 5008];

/** Chromium slows only a page's own thread, so this runs the worker's code there too. */
function runWorkerInPage() {
  window.Worker = class {
    constructor(address) {
      window.postMessage = (data) => queueMicrotask(() => this.onmessage({ data }));
      this.loaded = import(address.href);
    }

    postMessage(data) {
      void this.loaded.then(() => dispatchEvent(new MessageEvent("message", { data })));
    }
  };
}

/** A player listens for longer than this, and sounds are made meanwhile. */
function pauseBetweenLines() {
  window.betweenLines = () => new Promise((resolve) => setTimeout(resolve, 100));
}

async function time(t, games, spy) {
  const times = [];
  for (const game of games) {
    const visitor = await Visitor.arrive(t, { spy, bypassCSP: true });
    // The start of a game is no reply in play. It is also the gesture that lets sound out.
    await visitor.ask(game[0].line);
    const session = await visitor.page.context().newCDPSession(visitor.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await visitor.page.evaluate(pauseBetweenLines);
    const answers = await visitor.page.evaluate(typeAll, game.slice(1).map(({ line }) => line));
    times.push(...answers.map(({ milliseconds }) => milliseconds));
    await visitor.page.close();
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
  return `${times.length} replies. Median ${at(0.5)} ms, 95th ${at(0.95)}, 99th ${at(0.99)}, slowest ${at(1)}.`;
}

test("replies", async (t) => {
  const folder = await scratch(t);
  const games = await Promise.all(SEEDS.map((seed) => nativeGame(seed, folder)));
  t.diagnostic(`As it is: ${await time(t, games)}`);
  t.diagnostic(`All on the slowed thread: ${await time(t, games, runWorkerInPage)}`);
});
