/** Whole games with no typing. The player decides from the words and buttons that the page shows. */

import assert from "node:assert/strict";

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
  #feats = { floor3: false, tookItem: false, usedItem: false, usedMenu: false, beganAgain: false };

  /** `press` is given a button's label, and waits for the reply. */
  constructor({ page }, press) {
    this.#page = page;
    this.#press = press;
  }

  async play() {
    await this.#look();
    assert.ok(await this.#choose(/^Play$/));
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
    const hasMenu = this.#shown.answers.length > 2;
    if (!await this.#choose(USABLE)) return;
    this.#feats.usedMenu ||= hasMenu;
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

/** Counts the lines that the page sends, to a server or to its worker. */
export function countSent() {
  window.sent = 0;
  const count = (owner, method, isLine) => {
    const original = owner.prototype[method];
    owner.prototype[method] = function (data) {
      if (isLine(data)) window.sent++;
      original.call(this, data);
    };
  };
  count(WebSocket, "send", (data) => typeof data === "string");
  count(Worker, "postMessage", ({ verb }) => verb === "line");
}

/** No player is as quick as this one, so the page takes some of its presses for slips. */
function insist(player, press) {
  const sent = () => player.page.evaluate(() => window.sent);
  return player.answerTo(async () => {
    for (const before = await sent(); await sent() === before;) await press();
  });
}

/** Each needs `countSent`. `gesture` is "tap", or "click" where the browser can be given no touch. */
export function playByTaps(player, gesture = "tap") {
  return new Journey(player, (label) => insist(player, () => player.button(label).first()[gesture]())).play();
}

export function playByTabAndEnter(player) {
  return new Journey(player, async (label) => {
    // It never needs to leave the choices, to go round by the browser's own controls.
    for (let presses = 0, focused; (focused = await player.focused()) !== label; presses++) {
      assert.ok(presses < 60 && focused !== "Options", `Tab does not reach ${label}.`);
      await player.keyboard.press(focused === "Back to the first choice" ? "Enter" : "Tab");
    }
    await player.press("Enter");
  }).play();
}

export async function playBySingleKeys(player) {
  await player.tabTo("Single keys");
  await new Journey(player, async (label) => {
    const keyFor = () => player.page.evaluate((label) =>
      [...document.querySelectorAll("[data-key]")].find(({ textContent }) => textContent === label)?.dataset.key, label);
    while (!await keyFor()) await player.press("m");
    const key = await keyFor();
    await insist(player, () => player.keyboard.press(key.toLowerCase()));
  }).play();
}
