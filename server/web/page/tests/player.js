import assert from "node:assert/strict";
import { browser } from "./browser.js";
import { Server } from "./server.js";

const MOST_TABS = 60;

/** What a browser leaves for the page on a common phone. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export function presetOptions(options) {
  // Firefox runs this in the blank first page too, which has no storage.
  if (location.host) localStorage["earshot.options"] ??= JSON.stringify(options);
}

/** Someone at the page who has a keyboard, or a touch screen, and no mouse. */
export class Player {
  /**
   * Opens the page and gives a name, unless that is null. A script error, a breach of the content
   * policy or a request to another site fails the test.
   */
  static async join(test, { server, map, name = "ann", greeting = "What is your name?", options, spy, ...contextOptions } = {}) {
    server ??= await Server.forTest(test, map);
    const context = await browser.newContext(contextOptions);
    const page = await context.newPage();
    const faults = [];
    // Firefox counts a WebSocket that drops, or cannot connect, as an error of the page's.
    page.on("pageerror", ({ message }) => message.includes(" ws://") || faults.push(message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(server.address.href) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (options) await page.addInitScript(presetOptions, options);
    if (spy) await page.addInitScript(spy);
    await page.goto(server.address.href);
    const player = new Player(page, server);
    await player.waitFor(greeting);
    if (name) await player.type(name);
    return player;
  }

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.keyboard = page.keyboard;
    this.input = page.getByRole("textbox", { name: "Command" });
    this.entries = page.locator("#log p");
    this.headings = page.locator("#log h2");
    this.choices = page.locator("#answers button, #choices button");
  }

  /** Types a line wherever the focus is, and returns the answer. */
  async type(line) {
    await this.keyboard.type(line);
    return this.press("Enter");
  }

  /** Presses a key, and returns the text of the entry that it adds to the log. */
  press(key) {
    return this.answerTo(() => this.keyboard.press(key));
  }

  /** Does something, and returns the text of the first entry that then comes to the log. */
  async answerTo(act) {
    const unseen = this.page.locator("#log p:not([data-seen])");
    await unseen.evaluateAll((entries) => entries.forEach((entry) => (entry.dataset.seen = "")));
    await act();
    return unseen.first().textContent();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Waits until the newest entry holds some text. */
  async waitFor(text) {
    await this.entries.last().filter({ hasText: text }).waitFor();
  }

  /** The label of the control that has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const control = document.activeElement;
      return (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
    });
  }

  /** Presses a key until the focus is on a control whose label starts with some text. */
  async tabTo(label, key = "Tab") {
    for (let presses = 0; presses < MOST_TABS; presses++) {
      if ((await this.focused()).startsWith(label)) return;
      await this.keyboard.press(key);
    }
    assert.fail(`The keyboard does not reach ${label}.`);
  }

  /** Presses a key on each of some options, given in page order, and goes back to the input. */
  async setOptions(keys) {
    await this.tabTo("Options");
    if ((await this.page.locator("details[open]").count()) === 0) await this.keyboard.press("Enter");
    for (const [label, key] of Object.entries(keys)) {
      await this.tabTo(label);
      await this.keyboard.press(key);
    }
    await this.tabTo("Command", "Shift+Tab");
  }

  /** The texts in Chromium's accessibility tree, which is what a screen reader is given. */
  async accessibleNodes() {
    const session = await this.page.context().newCDPSession(this.page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    return nodes.filter(({ ignored }) => !ignored).map(({ role, name }) => ({ role: role.value, name: name?.value }));
  }
}
