/** The browser is started with no driver, since Firefox's cannot keep a profile. The page plays itself. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { BROWSER_PATH, IS_FIREFOX } from "../browser.js";
import { scratch, Site } from "./site.js";

const KILLS = Number(process.env.EARSHOT_KILLS ?? 50);
const QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** Asks the turn, and then waits over and over. The file server's log hears of each turn that is told. */
function playItself() {
  const box = document.querySelector("#command");
  let news = "opened";
  const send = (line) => {
    box.value = line;
    box.form.requestSubmit();
  };
  new MutationObserver(() => {
    const [title, text] = [...document.querySelector("#log > :last-child").children].map(({ textContent }) => textContent);
    if (text.includes("What is your name?")) send("ann");
    if (text.includes("the jetty")) send("turn");
    if (!title.endsWith("turn")) return;
    void fetch(`${news}-${/It is turn ([\d,]+)/.exec(text)[1].replace(",", "")}`);
    news = "told";
    send("wait; turn");
  }).observe(document.querySelector("#log"), { childList: true });
}

function launch(profile, address) {
  const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const options = IS_FIREFOX ? ["--no-remote", "--profile", profile] : [...QUIET, ...asRoot, `--user-data-dir=${profile}`];
  return spawn(BROWSER_PATH, ["--headless", ...options, address], { detached: true, stdio: "ignore" });
}

test(`a browser that is killed ${KILLS} times in the middle of play loses no turn that was told`, { timeout: 1_800_000 }, async (t) => {
  const [site, profile] = [await Site.forTest(t), await scratch(t)];
  await appendFile(join(site.folder, await site.versionFolder(), "local/start.js"), `(${playItself})();`);
  // So that Firefox calls no site of its own.
  await writeFile(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
  let [opened, lastTold] = [0, 1];
  site.requests.on("line", (line) => {
    const [, news, turn] = /\/(opened|told)-(\d+) /.exec(line) ?? [];
    if (news === "opened") opened = Number(turn);
    if (news === "told") lastTold = Math.max(lastTold, Number(turn));
  });
  for (let kills = 0; kills <= KILLS; kills++) {
    const promised = lastTold;
    opened = 0;
    const browser = launch(profile, `${site.address}?game=lighthouse`);
    try {
      while (opened === 0 || (opened >= promised && lastTold < opened + 3 + (kills % 7))) await once(site.requests, "line", { signal: t.signal });
    } finally {
      process.kill(-browser.pid, "SIGKILL");
    }
    await once(browser, "exit");
    assert.ok(opened >= promised, `after ${kills} kills it is turn ${opened}, though ${promised} was told`);
  }
  t.diagnostic(`${lastTold} turns`);
});
