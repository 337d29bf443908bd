import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { Player } from "./player.js";

const inSpanish = (t, settings) => Player.join(t, { locale: "es-MX", greeting: "¿", ...settings });
const languageOf = (player) => player.page.locator("html").getAttribute("lang");

test("the page follows the browser's language, labels and buttons too", async (t) => {
  const ana = await inSpanish(t, { name: null });
  assert.equal(await languageOf(ana), "es");
  assert.deepEqual(await ana.choices.allTextContents(), ["Jugar", "Tutorial", "English"]);
  assert.equal(await ana.button("English").getAttribute("lang"), "en");
  await ana.answerTo(() => ana.button("Jugar").click());
  assert.match(await ana.answerTo(() => ana.button("Mirar").click()), /^Estás en la sala 1/);
  const english = await Player.join(t);
  const textsOf = ({ page }) => page.locator("label, button, summary, option, #about").allTextContents();
  const shared = new Set(await textsOf(english));
  assert.deepEqual((await textsOf(ana)).filter((text) => shared.has(text)), ["Normal"]);
});

test("a change of language changes the page, and each entry keeps its own voice", FIREFOX_TOO, async (t) => {
  const ann = await Player.join(t);
  await ann.type("set language es");
  assert.equal(await languageOf(ann), "es");
  assert.equal(await ann.focused(), "Comando");
  await ann.page.reload();
  await ann.waitFor("Salud");
  const voices = await ann.page.locator("#log > div").evaluateAll((entries) => entries.map(({ lang }) => lang));
  assert.deepEqual([voices[0], voices.at(-1)], ["en", "es"]);
});

test("single keys and answers work in Spanish", async (t) => {
  const ana = await inSpanish(t, { options: { keys: true } });
  await ana.type("nueva partida");
  assert.equal(await ana.page.locator("[data-key=Y]").textContent(), "Sí");
  await ana.tabTo("Teclas");
  assert.match(await ana.press("l"), /Estás en la sala 1/);
  assert.equal(await ana.headings.last().textContent(), "mirar");
});

test("a password after the Spanish command is never shown", async (t) => {
  const ana = await inSpanish(t);
  await ana.type("contraseña Secreto99");
  assert.doesNotMatch(await ana.page.locator("main").textContent(), /Secreto99/);
});
