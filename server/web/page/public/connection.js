/** @import { Reply } from "./protocol.js" */
/** @import { Socket } from "./home.js" */
import { home } from "./home.js";
import { namesPassword, useLanguage, words } from "./language.js";
import { load, store } from "./storage.js";
import { pauseInTyping } from "./typing.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const PATIENCE_MS = 5000;
const STORAGE_KEY = "earshot.player";

/** What the listener is given in place of a line that may be a password. */
const WITHHELD = { line: "", get title() { return words("password"); } };
/** The command, its start, or a slip for it. A password may follow, on its line or on the next. */
const PASSWORD_COMMAND =
  /(^|[;.,]|\b(then|set|change|reset|new))\s*(p\w{0,3}s\w{0,3}w|pas{0,2}\b)/i;

/** @typedef {{game?: string, seed?: string}} Wish The game to turn to, once the player is known. */

/** @typedef {{line: string, title: string}} Sent A line, and what the player knows it as. */

/**
 * @typedef {object} Listener
 * @property {(reply: Reply, title: string | undefined) => void} onReply
 * @property {(titles: string[]) => void} onUnanswered These were sent, and may or may not have run.
 * @property {(lines: string[]) => void} onStopping The server's last words.
 * @property {(title: string) => void} onStalled This has waited long for its answer.
 * @property {() => void} onLost Called once for each outage, however many retries it takes.
 */

/**
 * The socket to the game. After a drop or a reload it gives the player's name again.
 * It never queues or resends a command, since a move made twice or late can kill the hero.
 * It keeps no password, but only the token that the server gives for one.
 */
export class Connection {
  #listener;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {"greeting" | "naming" | "proving" | "ready" | "closed"} */
  #state = "closed";
  /** @type {string | null} */
  #name = null;
  /** @type {string | null} */
  #token = null;
  /** @type {number | undefined} */
  #stallTimer;
  #stalled = false;
  /** @type {Sent[]} Lines that await their answers, oldest first. */
  #pending = [];
  #failures = 0;
  #secret = false;
  #playing = false;
  /** @type {{sound: boolean, taps: boolean} & Wish} */
  #note = { sound: false, taps: false };

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { name, token } = load("sessionStorage", STORAGE_KEY);
    if (typeof name === "string") this.#name = name;
    if (typeof token === "string") this.#token = token;
  }

  /** True while an answer is overdue. No more is sent, since it would all run late. */
  get stalled() {
    return this.#stalled;
  }

  /** True while an answer is on its way, and not yet overdue. */
  get waiting() {
    return this.#pending.length > 0 && !this.#stalled;
  }

  /** True after a quit or a takeover, until `open` is called. */
  get closed() {
    return this.#state === "closed";
  }

  /** True if it will give a name by itself. */
  get knowsName() {
    return this.#name !== null;
  }

  /** True if a game was open when the server last spoke. */
  get playing() {
    return this.#playing;
  }

  /**
   * @param {string} line
   * @returns {boolean} Whether it may be a password, or runs ahead of a question that may ask for one.
   */
  isConfidential(line) {
    const runsAhead = this.#playing ? this.#pending.includes(WITHHELD) : this.#pending.length > 0;
    return this.#secret || runsAhead || PASSWORD_COMMAND.test(line) || namesPassword(line);
  }

  open() {
    const socket = home.connect();
    this.#socket = socket;
    this.#state = "greeting";
    socket.onopen = () => this.#tell({});
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
  }

  /** @param {boolean} sound Whether sound is really played. Only then may it stand for words. */
  tellSound(sound) {
    this.#tell({ sound });
  }

  /** @param {boolean} taps Whether the next line comes from a button. */
  tellTaps(taps) {
    if (taps !== this.#note.taps) this.#tell({ taps });
  }

  /** @returns {Wish} */
  get wish() {
    return Object.fromEntries(Object.entries(this.#note).filter(([, value]) => typeof value === "string"));
  }

  /** @param {Wish} wish */
  wishFor(wish) {
    this.#tell({ game: undefined, seed: undefined, ...wish });
  }

  /** The conversation is about to start over, and the player is to be asked who they are. */
  expectGreeting() {
    this.#name = null;
    this.#state = "greeting";
  }

  /** @param {Partial<{sound: boolean, taps: boolean} & Wish>} changes */
  #tell(changes) {
    Object.assign(this.#note, changes);
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(new TextEncoder().encode(JSON.stringify(this.#note)));
  }

  /**
   * @param {string} line
   * @param {string} title
   * @returns {boolean} Whether it was sent.
   */
  send(line, title) {
    if (this.#state !== "ready" || this.#stalled || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#pending.push(this.isConfidential(line) ? WITHHELD : { line, title });
    if (this.#pending.length === 1) this.#watchForStall();
    this.#socket.send(line);
    return true;
  }

  /** @param {Reply} reply */
  async #receive(reply) {
    if (reply.labels) useLanguage(reply.language, reply.labels);
    if (reply.stopping) return this.#listener.onStopping(reply.lines);
    if (this.#logsIn(reply)) return;
    const socket = this.#socket;
    // The focus is about to move to the other field, and the player has not asked for that.
    if (this.#state !== "ready" && reply.secret !== this.#secret) await pauseInTyping();
    if (socket !== this.#socket) return;
    // A token that is refused is no mistake of the player's, who needs only the question.
    const refused = this.#state === "proving" && reply.secret;
    this.#accept(refused ? { ...reply, lines: reply.lines.slice(-1) } : reply);
  }

  /**
   * @param {Reply} reply
   * @returns {boolean} Whether it asked for something that was known, and has been answered.
   */
  #logsIn(reply) {
    const wantsName = this.#state === "greeting";
    const wantsProof = this.#state === "naming" && reply.secret;
    const answer = wantsName ? this.#name : wantsProof ? this.#token : null;
    if (reply.closed || answer === null) return false;
    this.#state = wantsName ? "naming" : "proving";
    this.#socket?.send(answer);
    return true;
  }

  /** @param {Reply} reply */
  #accept(reply) {
    const sent = this.#pending.shift();
    // A name that still awaits its password is given again too, so that the question is the same.
    if (reply.secret && !this.#secret && !this.#playing && sent && sent !== WITHHELD) this.#name = sent.line;
    if (!reply.closed && !reply.secret) this.#name = reply.name;
    this.#token = reply.closed ? null : reply.token;
    store("sessionStorage", STORAGE_KEY, reply.closed ? {} : { name: reply.name, token: this.#token });
    this.#failures = 0;
    this.#state = reply.closed ? "closed" : "ready";
    // Whoever was cut off at a password may well type it once more.
    if (!reply.closed) this.#secret = reply.secret;
    if (this.#secret) this.#pending.fill(WITHHELD);
    this.#playing = reply.name !== null;
    if (this.#playing) this.#note.game = this.#note.seed = undefined;
    this.#watchForStall();
    this.#listener.onReply(reply, sent?.title);
    if (reply.closed) this.#release();
  }

  #watchForStall() {
    clearTimeout(this.#stallTimer);
    this.#stalled = false;
    if (this.#pending.length === 0) return;
    this.#stallTimer = setTimeout(() => {
      this.#stalled = true;
      this.#listener.onStalled(this.#pending[0].title);
    }, PATIENCE_MS);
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
    if (this.#pending.length > 0) this.#listener.onUnanswered(this.#pending.splice(0).map(({ title }) => title));
    this.#watchForStall();
  }
}
