import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

const MOST_TABS = 60;

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Install chromium, or set CHROMIUM to a browser's path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Someone at the page who has a keyboard and no mouse. */
export class Player {
  /**
   * Opens the page and gives a name, unless that is null. A script error, a breach of the content
   * policy or a request to another site fails the test.
   */
  static async join(test, browser, { server, map, name = "ann", spy, ...contextOptions } = {}) {
    server ??= await Server.forTest(test, map);
    const context = await browser.newContext(contextOptions);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(server.address.href) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (spy) await page.addInitScript(spy);
    await page.goto(server.address.href);
    const player = new Player(page, server);
    await player.waitFor("What is your name?");
    if (name) await player.type(name);
    return player;
  }

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.keyboard = page.keyboard;
    this.input = page.getByRole("textbox", { name: "Command" });
    this.entries = page.getByRole("log").locator("p");
    this.headings = page.getByRole("log").getByRole("heading");
  }

  /** Types a line wherever the focus is, and returns the answer. */
  async type(line) {
    await this.keyboard.type(line);
    return this.press("Enter");
  }

  /** Presses a key, and returns the text of the entry that it adds to the log. */
  async press(key) {
    const entry = this.entries.nth(await this.entries.count());
    await this.keyboard.press(key);
    await entry.waitFor({ state: "attached" });
    return (await entry.textContent()).trimEnd();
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
