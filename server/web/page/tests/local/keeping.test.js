/** What happens to a player's games: in tabs, in files, by links, and across an update. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { IS_FIREFOX } from "../browser.js";
import { PROGRAM, ROOT, scratch, Site } from "./site.js";
import { Visitor } from "./visitor.js";

/** Firefox's driver can neither catch a download nor set a quota. */
const CHROMIUM_ONLY = { skip: IS_FIREFOX };
const LUNCH = `pack { name = "soup", version = "1.0" }
game { name = "lunch", floors = "cafe", goal = "Find the soup." }
floor { name = "cafe", rooms = { { name = "cafe" } } }`;

const earshot = (input, ...words) => execFileSync(PROGRAM, words, { input, encoding: "utf8", stdio: "pipe" });

async function playing(t, settings) {
  const ann = await Visitor.arrive(t, settings);
  await ann.ask("ann");
  await ann.ask("wait 3");
  return ann;
}

async function upload(visitor, label, file, told) {
  await visitor.page.locator("#files").evaluate((part) => (part.open = true));
  await visitor.page.getByLabel(label).setInputFiles(file);
  await visitor.waitFor(told);
}

async function zipOf(folder, lua) {
  await writeFile(join(folder, "pack.lua"), lua);
  execFileSync("zip", ["-q", "soup.zip", "pack.lua"], { cwd: folder });
  return join(folder, "soup.zip");
}

test("all that is fetched to play comes to less than 2 MB, from a host that compresses nothing", async (t) => {
  const site = await Site.forTest(t);
  let bytes = 0;
  for (const path of await readdir(site.folder, { recursive: true })) {
    const file = await stat(join(site.folder, path));
    if (file.isFile() && !path.startsWith("licenses")) bytes += file.size;
  }
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 2_000_000);
});

test("Chromium finds that it can be installed", CHROMIUM_ONLY, async (t) => {
  const { page } = await Visitor.arrive(t);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("a second tab takes over, and the first can take the game back", async (t) => {
  const first = await playing(t);
  const second = new Visitor(await first.page.context().newPage(), first.server);
  await second.open();
  assert.match(await second.choose("Continue as ann"), /turn 4/);
  await first.waitFor("Another tab has taken over");
  await second.ask("wait");
  await first.page.bringToFront();
  await first.button("Reconnect").dispatchEvent("click");
  await first.button("Continue as ann").waitFor();
  await first.waitFor("This browser may");
  assert.match(await first.choose("Continue as ann"), /turn 5/);
});

test("a tab that has not heard of the second still cannot save over it", async (t) => {
  const ann = await playing(t);
  await ann.page.evaluate(() => new Promise((resolve) => {
    indexedDB.open("earshot").onsuccess = ({ target }) => {
      target.result.transaction("pages", "readwrite").objectStore("pages").put("another", "owner").onsuccess = () => resolve();
    };
  }));
  assert.match(await ann.ask("wait"), /Another tab has taken over/);
  await ann.open();
  assert.match(await ann.choose("Continue as ann"), /turn 4/);
});

test("a turn that cannot be stored is not told, and play goes on from the last that was", CHROMIUM_ONLY, async (t) => {
  const ann = await playing(t);
  await ann.page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await ann.ask("wait");
  await ann.waitFor(/Welcome back.*turn 4/s);
  const told = (await ann.entries.allTextContents()).slice(-4).join(" ");
  assert.match(told, /no room left/);
  assert.doesNotMatch(told, /Time passes/);
});

test("in a frame with no storage, that is said before play, with the way out", CHROMIUM_ONLY, async (t) => {
  const ann = await Visitor.arrive(t);
  const { folder, address } = ann.server;
  const mirror = join(folder, await ann.server.versionFolder(), "local/mirror.js");
  await appendFile(mirror, `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };`);
  await writeFile(join(folder, "frame.html"), `<iframe src="index.html"></iframe>`);
  const context = await ann.page.context().browser().newContext({ serviceWorkers: "block" });
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(`${address}frame.html`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#log").getByText("will not keep your games. Open the game in a tab of its own").waitFor();
  assert.match(await frame.locator("#own-tab:not([hidden])").getAttribute("href"), /index.html$/);
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await frame.locator("#log").getByText("You are in room 1").waitFor();
});

test("games go to a server and come back, and loading replaces none", CHROMIUM_ONLY, async (t) => {
  const ann = await playing(t);
  const folder = await scratch(t);
  const [downloaded] = await Promise.all([ann.page.waitForEvent("download"), ann.page.locator("#download").dispatchEvent("click")]);
  assert.equal(downloaded.suggestedFilename(), "earshot-ann.db");
  const [up, down, data] = ["up.db", "down.db", "data"].map((name) => join(folder, name));
  await downloaded.saveAs(up);
  earshot("", "import", up, "--data", data);
  assert.match(earshot("wait\nturn\n", "play", "--name", "ann", "--data", data), /It is turn 5/);
  earshot("", "export", "ann", down, "--data", data);
  await upload(ann, "Load games from a file", down, "Loaded the games of ann 2.");
  assert.match(await ann.choose("Continue as ann 2"), /turn 5/);
  await ann.ask("switch");
  assert.match(await ann.choose(/^Continue as ann$/), /turn 4/);
});

test("a server's saves of each format load, and a file that is none is refused by name", CHROMIUM_ONLY, async (t) => {
  const ann = await Visitor.arrive(t);
  for (const [format, name] of [[1, "veteran"], [2, "veteran 2"], [3, "veteran 3"]]) {
    await upload(ann, "Load games from a file", join(ROOT, `tests/data/format-${format}.db`), new RegExp(`Loaded.*${name}`));
    assert.match(await ann.choose(new RegExp(`^Continue as ${name}$`)), /Floor 2, turn/);
  }
  await upload(ann, "Load games from a file", join(ROOT, "README.md"), /^README.md cannot be read/);
  assert.match(await ann.ask("notes"), /Left by format one/);
  for (const line of ["password", "open sesame", "plum tiger"]) await ann.type(line);
  assert.equal(await ann.type("plum tiger"), "Your new password is set.");
});

test("a pack is added from a file, lasts, and can be removed", CHROMIUM_ONLY, async (t) => {
  const ann = await playing(t);
  await upload(ann, "Add a pack from a file", await zipOf(await scratch(t), "item {"), /pack.lua:1.*|not added/s);
  await upload(ann, "Add a pack from a file", await zipOf(await scratch(t), LUNCH), "Added soup 1.0.");
  assert.match(await ann.choose("Continue as ann"), /Find the soup/);
  await ann.open();
  assert.equal(await ann.ask("goal"), "Find the soup.");
  await ann.page.locator("#packs button").dispatchEvent("click");
  await ann.waitFor("Removed soup.");
  assert.match(await ann.choose("Continue as ann"), /needs the missing pack soup/);
});

test("a link may bring a pack from its own site, and from no other", async (t) => {
  const site = await Site.forTest(t);
  await zipOf(site.folder, LUNCH);
  const ann = await Visitor.arrive(t, { site, query: "?pack=soup.zip" });
  assert.match(await ann.choose(/^Play$/), /Find the soup/);
  const elsewhere = new URL("soup.zip", site.address.href.replace("127.0.0.1", "localhost"));
  const bob = await Visitor.arrive(t, { site, query: `?pack=${encodeURIComponent(elsewhere)}` });
  assert.match((await bob.entries.allTextContents()).join(), /on another site/);
  assert.doesNotMatch(await bob.choose(/^Play$/), /soup/);
});

test("an update is taken whole, by the next visit, and the game goes on", async (t) => {
  const ann = await playing(t);
  await ann.waitUntilInstalled();
  const { folder } = ann.server;
  await rename(join(folder, await ann.server.versionFolder()), join(folder, "files"));
  await writeFile(join(folder, "files/public/index.html"), await readFile(join(ROOT, "server/web/page/public/index.html")));
  await appendFile(join(folder, "files/public/main.js"), "document.title = 'Updated';");
  // A file server tells time in whole seconds.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  execFileSync(join(ROOT, "server/packaging/web/seal"), [folder]);
  assert.equal(await ann.ask("wait"), "Time passes.");
  await ann.open();
  assert.equal(await ann.page.title(), "Earshot");
  await ann.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing || registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await ann.server.stop();
  await ann.open();
  assert.equal(await ann.page.title(), "Updated");
  assert.equal(await ann.ask("turn"), "It is turn 5.");
});
