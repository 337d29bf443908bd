import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../../", import.meta.url));
export const PROGRAM = process.env.EARSHOT ?? join(ROOT, "build/earshot");

/** A folder that is cleared away when the test ends. */
export async function scratch(test) {
  const folder = await mkdtemp(join(tmpdir(), "earshot-local-"));
  test.after(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The zip that scripts/package made, unpacked into a subfolder of Python's plain file server. */
export class Site {
  #process;
  /** @type {string} */
  folder;
  /** @type {URL} */
  address;
  /** Has a "line" event for each request. */
  requests;

  static async forTest(test) {
    const site = new Site();
    test.after(() => site.stop());
    const top = await scratch(test);
    site.folder = join(top, "games/my earshot");
    await mkdir(site.folder, { recursive: true });
    const zip = (await readdir(join(ROOT, "build"))).findLast((name) => name.endsWith("-web.zip"));
    execFileSync("unzip", ["-q", join(ROOT, "build", zip), "-d", site.folder]);
    const options = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", top];
    site.#process = spawn("python3", options, { stdio: ["ignore", "pipe", "pipe"] });
    site.requests = createInterface(site.#process.stderr);
    const [banner] = await once(createInterface(site.#process.stdout), "line");
    site.address = new URL("games/my earshot/", /http:\S+\//.exec(banner)[0]);
    return site;
  }

  async versionFolder() {
    return (await readdir(this.folder)).find((name) => name.startsWith("files-"));
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
    this.#process = undefined;
  }
}
