/** The compiled game. server/browser/host.cpp is the other side. */

import { ENGLISH } from "../public/words.js";
import start from "./engine.js";

const HANDED_FILE = "/tmp/handed";

export async function loadHost() {
  // It is compressed here, and under a name that no host will unpack, since a host may compress nothing.
  const response = await fetch(new URL("engine.data", import.meta.url));
  if (!response.ok) throw new Error(ENGLISH.unfetched);
  const wasmBinary = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const engine = await start({ wasmBinary });
  const files = engine.FS;

  /** @type {(verb: string, text?: string) => string} Gives JSON. */
  const act = (verb, text = "") => {
    const [first, second] = [verb, text].map((words) => engine.stringToNewUTF8(words));
    const answer = engine.UTF8ToString(engine._earshot_act(first, second));
    engine._free(first);
    engine._free(second);
    return answer;
  };

  /**
   * @param {string} verb
   * @param {string} text
   * @param {Uint8Array} [upload] Then `text` is its name.
   * @returns {{result?: unknown, error?: string}} The result is a file's bytes, if the act made one.
   */
  const perform = (verb, text, upload) => {
    const given = `/given/${text.replaceAll("/", " ")}`;
    files.mkdirTree("/given");
    if (upload) files.writeFile(given, upload);
    const answer = JSON.parse(act(verb, upload ? given : text));
    if (upload) files.unlink(given);
    if (answer?.error) return { error: answer.error.replaceAll(/\/given\/|\/data\/packs\//g, "") };
    if (!files.readdir("/tmp").includes("handed")) return { result: answer };
    const result = files.readFile(HANDED_FILE);
    files.unlink(HANDED_FILE);
    return { result };
  };

  return { files, act, perform };
}
