import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX } from "../browser.js";
import { nativeGame, typeAll } from "./games.js";
import { scratch } from "./site.js";
import { Visitor } from "./visitor.js";

for (let seed = 5001; seed <= (IS_FIREFOX ? 5002 : 5020); seed++) {
  test(`seed ${seed} is told word for word as by the native program`, async (t) => {
    const game = await nativeGame(seed, await scratch(t));
    const { page } = await Visitor.arrive(t, { options: { tones: false } });
    const answers = await page.evaluate(typeAll, game.map(({ line }) => line));
    // What comes before the bot asks for its seed is of a game by chance.
    const start = game.findIndex(({ line }) => line.includes(`seed ${seed}`));
    assert.ok(start >= 0 && game.length > start + 50);
    t.diagnostic(`${game.length - start} commands`);
    game.forEach(({ line, reply }, index) => index < start || assert.equal(answers[index].reply, reply, `${index}, ${line}`));
  });
}
