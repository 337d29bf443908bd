/** Where the game runs. This is for a server, and local/start.js puts a worker in its place. */

import { wantedLanguages } from "./language.js";
import { load, store } from "./storage.js";

const STORAGE_KEY = "earshot.name";
const MOST_NAMES = 5;

/**
 * @typedef {object} Socket As much of a WebSocket as the page uses.
 * @property {number} readyState
 * @property {(data: string | Uint8Array) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: MessageEvent<string>) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

export const home = {
  /** @returns {Socket} */
  connect() {
    const address = new URL(`play?json&notes&languages=${wantedLanguages()}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    return new WebSocket(address);
  },

  /**
   * @param {string} file
   * @returns {Promise<ArrayBuffer>}
   */
  async fetchSound(file) {
    return (await fetch(`sounds/${file}`)).arrayBuffer();
  },

  /** @returns {string[]} Those who have played in this browser, the latest first. */
  names() {
    const { name, others } = load("localStorage", STORAGE_KEY);
    return [name, others].flat().filter((one) => typeof one === "string");
  },

  /** @param {string} name */
  notePlayer(name) {
    const others = this.names().filter((other) => other.toLowerCase() !== name.toLowerCase());
    store("localStorage", STORAGE_KEY, { name, others: others.slice(0, MOST_NAMES - 1) });
  },
};
