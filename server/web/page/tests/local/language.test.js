import assert from "node:assert/strict";
import { test } from "node:test";
import { Visitor } from "./visitor.js";

test("a link that asks for Spanish gets it, from the word on storage to the game", async (t) => {
  const ana = await Visitor.arrive(t, { query: "?language=es&seed=5" });
  assert.equal(await ana.page.locator("html").getAttribute("lang"), "es");
  assert.match(await ana.choose("Jugar"), /Estás en la sala 1/);
  assert.equal(await ana.page.locator("#files summary").textContent(), "Tus partidas");
});
