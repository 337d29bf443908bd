import { test } from "node:test";
import { countSent, playByTabAndEnter, playByTaps } from "./journey.js";
import { PHONE, Player } from "./player.js";

test("by taps alone on a phone: from the start to floor 3, with an item, a menu and a death", async (t) => {
  await playByTaps(await Player.join(t, { ...PHONE, map: null, name: null, spy: countSent }));
});

test("by Tab and Enter alone: from the start to floor 3, with an item, a menu and a death", async (t) => {
  await playByTabAndEnter(await Player.join(t, { map: null, name: null }));
});
