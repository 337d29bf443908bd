/** @import { Reply } from "./protocol.js" */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;

/** What the listener is given in place of a line that may be a password. */
const WITHHELD = "Password";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply, typed: string | undefined) => void} onReply
 * @property {(typed: string[]) => void} onUnanswered These were sent, and may or may not have run.
 * @property {() => void} onLost Called once for each outage, however many retries it takes.
 */

/**
 * The WebSocket to the game. After a drop it reconnects and gives the player's name again.
 * It never queues or resends a command, since a move made twice or late can kill the hero.
 * It keeps no password, so the player is asked for that again.
 */
export class Connection {
  #address;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {"greeting" | "naming" | "ready" | "closed"} */
  #state = "closed";
  /** @type {string | null} */
  #name = null;
  /** @type {string[]} Lines that await their answers, oldest first. */
  #pending = [];
  #failures = 0;
  #secret = false;
  #playing = false;

  /**
   * @param {URL} address
   * @param {Listener} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
  }

  /** True after a quit or a takeover, until `open` is called. */
  get closed() {
    return this.#state === "closed";
  }

  /** True if the next line is a password, or would run ahead of a question that may ask for one. */
  get confidential() {
    return this.#secret || (!this.#playing && this.#pending.length > 0);
  }

  open() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#state = "greeting";
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
  }

  /**
   * @param {string} line
   * @returns {boolean} Whether it was sent.
   */
  send(line) {
    if (this.#state !== "ready" || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#pending.push(this.confidential ? WITHHELD : line);
    this.#socket.send(line);
    return true;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (this.#state === "greeting" && this.#name !== null && !reply.closed) {
      this.#state = "naming";
      this.#socket?.send(this.#name);
      return;
    }
    this.#failures = 0;
    this.#state = reply.closed ? "closed" : "ready";
    this.#secret = reply.secret && !reply.closed;
    this.#playing = reply.name !== null;
    if (!reply.closed && !reply.secret) this.#name = reply.name;
    this.#listener.onReply(reply, this.#pending.shift());
    if (this.#secret && this.#pending.length > 0) this.#pending[0] = WITHHELD;
    if (reply.closed) this.#release();
  }

  #retry() {
    if (this.#failures === 0) this.#listener.onLost();
    this.#release();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    setTimeout(() => this.open(), delay);
  }

  #release() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    if (this.#pending.length > 0) this.#listener.onUnanswered(this.#pending.splice(0));
  }
}
