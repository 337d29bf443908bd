/** Whole games with no typing. The player decides from the words and buttons that the page shows. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Player } from "./player.js";

const MOST_PRESSES = 800;
const USABLE = /potion|scroll/i;

class Journey {
  #page;
  #press;
  #told = [];
  #shown;
  /** How often each reply has come on this floor. One that keeps coming calls for another way. */
  #heard = new Map();
  #hasLoot = false;
  #deaths = 0;
  #dice = 1;
  #feats = { floor3: false, tookItem: false, usedItem: false, answeredNumber: false, beganAgain: false };

  /** `press` is given a button's label, and waits for the reply. */
  constructor({ page }, press) {
    this.#page = page;
    this.#press = press;
  }

  async play() {
    await this.#look();
    assert.ok(await this.#choose(/^Play as/));
    while (!Object.values(this.#feats).every(Boolean)) await this.#act();
  }

  async #act() {
    const { reply, answers } = this.#shown;
    if (/You are dead/.test(reply)) {
      assert.ok(await this.#choose(/^New game$/));
      assert.match(this.#shown.reply, /You are in room 1/);
      this.#feats.beganAgain = true;
      this.#heard.clear();
      this.#deaths++;
      await this.#choose(/^Ringer$/);
    } else if (answers.includes("Yes")) {
      await this.#choose(/^Yes$/);
    } else if (this.#deaths > 0 && await this.#choose(/^Learn an ability$/)) {
      await this.#choose(/./);
    } else if (this.#hasLoot && !this.#feats.usedItem) {
      await this.#useSomething();
    } else if (this.#heard.get(reply) > 3 && !/hit|miss/.test(reply)) {
      await this.#tryAnotherWay();
    } else if (this.#deaths > 0 && this.#roll(5) === 0) {
      // The seed is fixed, so it must stray a little in each life or meet the same end.
      await this.#tryAnotherWay();
    } else {
      // Until it has died once, it takes no care.
      const care = this.#deaths > 0 ? [/^Drink/, /^Dodge$/, /^Rest$/] : [];
      const loot = this.#feats.usedItem ? [] : [/^Take/];
      if (!await this.#choose(...care, /^Fight$/, ...loot, /^Go down$/, /^Explore$/)) await this.#tryAnotherWay();
    }
  }

  async #useSomething() {
    this.#hasLoot = false;
    await this.#choose(/^Things carried$/);
    const isNumbered = /\b2, /.test(this.#shown.reply);
    if (!await this.#choose(USABLE)) return;
    this.#feats.answeredNumber ||= isNumbered;
    if (!await this.#choose(/^(Drink|Read) /)) return;
    if (this.#shown.answers.includes("Yes")) await this.#choose(/^Yes$/);
    this.#feats.usedItem = /You (drink|read)/.test(this.#shown.reply);
  }

  async #tryAnotherWay() {
    const ways = [/^Ignore them$/, /^Go down$/, /^Explore$/, /^Search$/, /^Take/, /^Retreat$/, /^Flee$/, /^Rest$/];
    const turn = this.#roll(ways.length);
    assert.ok(await this.#choose(...ways.slice(turn), ...ways, /^Fight$/), this.#story());
  }

  /** A number below `sides`, from a sequence that is the same in every run. */
  #roll(sides) {
    this.#dice = (this.#dice * 48271) % 2147483647;
    return this.#dice % sides;
  }

  /** Presses the button that fits the earliest pattern, and tells whether there was one. */
  async #choose(...patterns) {
    const { answers, acts } = this.#shown;
    const label = patterns.flatMap((pattern) => [...answers, ...acts].filter((label) => pattern.test(label)))[0];
    if (!label) return false;
    await this.#press(label);
    await this.#look();
    const { reply } = this.#shown;
    assert.ok(this.#told.push(`> ${label}\n${reply}`) < MOST_PRESSES, this.#story());
    if (/You reach floor/.test(reply)) this.#heard.clear();
    this.#heard.set(reply, (this.#heard.get(reply) ?? 0) + 1);
    if (/You take/.test(reply)) this.#hasLoot = this.#feats.tookItem = true;
    this.#feats.floor3 ||= /You reach floor 3/.test(reply);
    return true;
  }

  async #look() {
    this.#shown = await this.#page.evaluate(() => {
      const labels = (box) => [...document.querySelectorAll(`${box} button`)].map(({ textContent }) => textContent);
      const reply = document.querySelector("#log > :last-child p").textContent;
      return { reply, answers: labels("#answers"), acts: labels("#choices") };
    });
  }

  #story() {
    return `${JSON.stringify(this.#feats)}\n${this.#told.slice(-12).join("\n")}`;
  }
}

function countSent() {
  const { send } = WebSocket.prototype;
  window.sent = 0;
  WebSocket.prototype.send = function (data) {
    if (typeof data === "string") window.sent++;
    send.call(this, data);
  };
}

test("by taps alone on a phone: from the name to floor 3, with an item, a numbered question and a death", async (t) => {
  const player = await Player.join(t, { ...PHONE, map: null, name: null, spy: countSent });
  const sent = () => player.page.evaluate(() => window.sent);
  await new Journey(player, (label) => player.answerTo(async () => {
    // No finger is as quick as this one, so the page takes some of its taps for slips.
    for (const before = await sent(); await sent() === before;) await player.button(label).first().tap();
  })).play();
});

test("by Tab and Enter alone: from the name to floor 3, with an item, a numbered question and a death", async (t) => {
  const player = await Player.join(t, { map: null, name: null });
  await new Journey(player, async (label) => {
    // It never needs to leave the choices, to go round by the browser's own controls.
    for (let presses = 0, focused; (focused = await player.focused()) !== label; presses++) {
      assert.ok(presses < 60 && focused !== "Options", `Tab does not reach ${label}.`);
      await player.keyboard.press(focused === "Back to the first choice" ? "Enter" : "Tab");
    }
    await player.press("Enter");
  }).play();
});
