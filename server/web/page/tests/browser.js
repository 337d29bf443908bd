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

/** A stock Firefox can be driven only by WebDriver BiDi. */
export const [engine, launchOptions] = IS_FIREFOX
  ? [playwright._bidiFirefox, {
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { "media.volume_scale": "0.0" },
  }]
  : [playwright.chromium, {
    executablePath: findProgram("CHROMIUM", "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  }];

/** The browser that a test file's tests share. */
export const browser = await engine.launch(launchOptions);
after(() => browser.close());
