import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import playwright from "playwright-core";

export const IS_FIREFOX = process.env.ENGINE === "firefox";

/** Options for a test of a main behavior. Firefox is too slow to run them all. */
export const FIREFOX_TOO = { only: IS_FIREFOX };

function findProgram(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `Install ${names[0]}, or set ${variable} to the browser's path.`);
  return path;
}

export const BROWSER_PATH = IS_FIREFOX ? findProgram("FIREFOX", "firefox-esr", "firefox") : findProgram("CHROMIUM", "chromium");

/** The browser that a test file's tests share. A stock Firefox can be driven only by WebDriver BiDi. */
export const browser = await (IS_FIREFOX
  ? playwright._bidiFirefox.launch({ executablePath: BROWSER_PATH, firefoxUserPrefs: { "media.volume_scale": "0.0" } })
  : playwright.chromium.launch({ executablePath: BROWSER_PATH, args: ["--disable-gpu", "--disable-quic"] }));
after(() => browser.close());
