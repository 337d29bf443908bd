import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./site.js";

/** Has the bot play a seed on the native server, and gives each command with its reply. */
export async function nativeGame(seed, folder) {
  const log = join(folder, `${seed}.log`);
  const calling = ["ringer", "poacher", "tuner"][seed % 3];
  execFileSync(join(ROOT, "scripts/bot"), ["--seeds", String(seed), "--calling", calling, "--log", log]);
  return (await readFile(log, "utf8")).split(/^> /m).slice(1).map((part) => {
    const [line, ...reply] = part.trimEnd().split("\n");
    return { line, reply: reply.join("\n") };
  });
}

/** Runs in the page. Types each line, and gives what the log then shows and how long that took. */
export async function typeAll(lines) {
  const [box, log] = [document.querySelector("#command"), document.querySelector("#log")];
  const answers = [];
  for (const line of lines) {
    const start = performance.now();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
      watcher.observe(log, { childList: true });
      box.value = line;
      box.form.requestSubmit();
    });
    answers.push({ reply: log.lastElementChild.querySelector("p").textContent, milliseconds: performance.now() - start });
    await window.betweenLines?.();
  }
  return answers;
}
