import assert from "node:assert/strict";
import { browser } from "../browser.js";
import { Player, presetOptions } from "../player.js";
import { Site } from "./site.js";

/** Someone at the page that has no server. */
export class Visitor extends Player {
  /** Comes to a new site in a new browser profile. A script error, or a request to another site, fails the test. */
  static async arrive(test, { site, query, options, spy, ...contextOptions } = {}) {
    site ??= await Site.forTest(test);
    const context = await browser.newContext(contextOptions);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("request", (request) => request.url().includes(site.address.origin) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (options) await page.addInitScript(presetOptions, options);
    if (spy) await page.addInitScript(spy);
    const visitor = new Visitor(page, site);
    await visitor.open(query);
    return visitor;
  }

  /** Waits for the start's buttons and its word on storage, which no browser here grants. */
  async open(query = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.server.address.href + query);
    // The log may have come back from before.
    await this.choices.first().waitFor();
    await this.waitFor(/This browser (may|will)|Este navegador|Welcome back/);
  }

  choose(label) {
    return this.answerTo(() => this.page.getByRole("button", { name: label }).first().dispatchEvent("click"));
  }

  async ask(line) {
    await this.input.focus();
    return this.type(line);
  }

  /** Waits until all that the page needs has been cached. */
  async waitUntilInstalled() {
    await this.page.evaluate(async () => void await navigator.serviceWorker.ready);
  }
}
