import { test } from "node:test";
import { IS_FIREFOX } from "../browser.js";
import { countSent, playBySingleKeys, playByTabAndEnter, playByTaps } from "../journey.js";
import { PHONE } from "../player.js";
import { Visitor } from "./visitor.js";

/** Later games of the journey have seeds by chance, unless there is none. */
function fixDice() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    postMessage.call(this, order.text === "new game" ? { ...order, text: "new game seed 1" } : order);
  };
}

async function offline(t, settings) {
  const visitor = await Visitor.arrive(t, { ...settings, spy: `(${fixDice})(); (${countSent})()` });
  await visitor.waitUntilInstalled();
  await visitor.server.stop();
  await visitor.open("?seed=1");
  return visitor;
}

test("offline, by taps on a phone: to floor 3, with an item, a menu and a death", async (t) => {
  await playByTaps(await offline(t, IS_FIREFOX ? { viewport: PHONE.viewport } : PHONE), IS_FIREFOX ? "click" : "tap");
});

test("offline, by Tab and Enter: the same", async (t) => {
  await playByTabAndEnter(await offline(t));
});

test("offline, by single keys: the same", async (t) => {
  await playBySingleKeys(await offline(t, { options: { keys: true } }));
});
