/** Runs the game off the page's thread. Nothing is told until it is stored. */

/** @import { Order, Report } from "./socket.js" */
import { ENGLISH } from "../public/words.js";
import { loadHost } from "./host.js";
import { Mirror, TakenOver } from "./mirror.js";

const tabs = new BroadcastChannel("earshot");

/** @param {Report} message */
const report = (message) => postMessage(message);

async function begin() {
  const host = await loadHost();
  const mirror = await Mirror.open(host.files);
  await mirror?.load();
  tabs.postMessage("taken over");
  tabs.onmessage = () => report({ takenOver: true });
  return { host, mirror };
}

const started = begin();
/** Each order waits for the last to be stored. After a failure none is obeyed, since memory is ahead of the disk. */
let queue = Promise.resolve(true);

/** @param {Order} order */
async function obey({ id, verb, text, upload }) {
  const { host, mirror } = await started;
  const isTold = verb === "open" || verb === "line";
  const frame = isTold ? host.act(verb, text) : undefined;
  const answer = isTold ? {} : host.perform(verb, text, upload);
  if (frame?.startsWith('{"error"')) throw new Error(JSON.parse(frame).error);
  if (verb !== "sound" && verb !== "note") await mirror?.save();
  const list = verb === "open" ? JSON.parse(host.act("list")) : undefined;
  report({ id, frame, list, isStored: mirror !== null, ...answer });
}

addEventListener("message", ({ data }) => {
  queue = queue.then(async (isWorking) => {
    try {
      if (isWorking) await obey(data);
      return isWorking;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? ENGLISH.full : String(Object(error).message);
      report(error instanceof TakenOver ? { takenOver: true } : { failure: cause });
      return false;
    }
  });
});
