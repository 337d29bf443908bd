/** @import { Reply } from "../public/protocol.js" */
import { useLanguage, wantedLanguages, words } from "../public/language.js";

/** @typedef {{id?: number, verb: string, text: string, upload?: Uint8Array}} Order */

/**
 * @typedef {object} Report
 * @property {number} [id] That of the order which it answers.
 * @property {string} [frame] As a server would send it.
 * @property {{names: string[], packs: string[]}} [list] What this browser holds.
 * @property {boolean} [isStored] Whether the browser gives the page any storage.
 * @property {any} [result]
 * @property {string} [error] Why the order was refused.
 * @property {string} [failure] Why the worker can do no more.
 * @property {boolean} [takenOver] Another tab has the games.
 */

/** @type {Reply} */
const TAKEN_OVER = {
  lines: [],
  language: "",
  closed: true,
  drawn: [], choices: [], cues: [], sounds: [],
  danger: false, secret: false, stopping: false, document: false,
  alarm: null, name: null, token: null, ambience: null, view: null,
};

/** A worker that runs the game, in the shape of a WebSocket to it. */
export class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {((event: any) => void) | null} */
  onopen = null;
  /** @type {((event: MessageEvent<string>) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onclose = null;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (report: Report) => void>} */
  #asked = new Map();
  #lastId = 0;

  /** @param {(report: Report) => void} onReport Hears each before the page does. */
  constructor(onReport) {
    /** @param {Report} report */
    const receive = (report) => {
      // What the page says of the files comes before the first reply is shown.
      const first = report.list && report.frame ? JSON.parse(report.frame) : undefined;
      if (first) useLanguage(first.language, first.labels);
      onReport(report);
      if (report.failure !== undefined) return this.onclose?.({});
      if (report.list) {
        this.readyState = WebSocket.OPEN;
        this.onopen?.({});
      }
      const data = report.takenOver ? JSON.stringify({ ...TAKEN_OVER, lines: [words("takenOver")] }) : report.frame;
      if (data) this.onmessage?.(new MessageEvent("message", { data }));
      this.#asked.get(report.id ?? 0)?.(report);
      this.#asked.delete(report.id ?? 0);
    };
    this.#worker.onmessage = ({ data }) => receive(data);
    this.#worker.onerror = () => receive({ failure: words("cannotStart") });
    this.#worker.postMessage({ verb: "open", text: wantedLanguages() });
  }

  /** @param {string | Uint8Array} data A line, or a note. */
  send(data) {
    const isLine = typeof data === "string";
    this.#worker.postMessage({ verb: isLine ? "line" : "note", text: isLine ? data : new TextDecoder().decode(data) });
  }

  /**
   * @param {string} verb
   * @param {string} [text]
   * @param {Uint8Array} [upload]
   * @returns {Promise<any>} Rejects with a sentence if it is refused.
   */
  async ask(verb, text = "", upload = undefined) {
    if (this.readyState === WebSocket.CLOSED) throw new Error(words("reconnectFirst"));
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, verb, text, upload });
    /** @type {Report} */
    const { result, error } = await new Promise((resolve) => this.#asked.set(id, resolve));
    if (error) throw new Error(error);
    return result;
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.#worker.terminate();
    for (const answer of this.#asked.values()) answer({ error: words("stopped") });
  }
}
