/** Keeps the engine's data folder in IndexedDB, a page at a time, so that a turn writes little. */

/** @import { Files } from "./engine.js" */

const FOLDER = "/data";
/** Copies that only an operator could get at. */
const LEFT_OUT = "/data/kept";
const STORE = "pages";
const OWNER = "owner";
const PAGE_BYTES = 4096;

/** @typedef {{bytes: Uint8Array, changedAt: number, readAt: number}} Copy A file as it was last stored. */

export class TakenOver extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @type {(bytes: Uint8Array) => number} An empty file has one too. */
const pageCount = (bytes) => Math.max(1, Math.ceil(bytes.length / PAGE_BYTES));
/** @type {(bytes: Uint8Array, page: number) => Uint8Array} */
const pageOf = (bytes, page) => bytes.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
function areEqual(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

export class Mirror {
  #files;
  #database;
  /** The last tab to load has its mark in the database, and no other may save. */
  #mark = crypto.getRandomValues(new Uint32Array(4)).join();
  /** @type {Map<string, Copy>} */
  #stored = new Map();

  /**
   * @param {Files} files
   * @param {IDBDatabase} database
   */
  constructor(files, database) {
    this.#files = files;
    this.#database = database;
  }

  /**
   * @param {Files} files
   * @returns {Promise<Mirror | null>} Null if this browser gives the page no storage.
   */
  static async open(files) {
    try {
      const request = indexedDB.open("earshot");
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      return new Mirror(files, await outcome(request));
    } catch {
      return null;
    }
  }

  /** Fills the folder, and takes over from any other tab. */
  async load() {
    const transaction = this.#database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    store.put(this.#mark, OWNER);
    // Keys that are lists come after all others, and in order.
    const pages = IDBKeyRange.lowerBound([]);
    const [keys, values] = await Promise.all([
      outcome(store.getAllKeys(pages)), outcome(store.getAll(pages)), completion(transaction),
    ]);
    /** @type {Map<string, Uint8Array<ArrayBuffer>[]>} */
    const pagesByPath = new Map();
    /** @type {[string, number][]} */ (keys).forEach(([path], index) => {
      if (!pagesByPath.has(path)) pagesByPath.set(path, []);
      pagesByPath.get(path)?.push(values[index]);
    });
    for (const [path, parts] of pagesByPath) {
      const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, bytes);
      this.#stored.set(path, { bytes, changedAt: NaN, readAt: NaN });
    }
  }

  /** All that has changed is on the disk when this resolves, or else none of it is. */
  async save() {
    const present = new Map([...this.#paths(FOLDER)].map((path) => [path, this.#read(path)]));
    const changes = [...new Set([...present.keys(), ...this.#stored.keys()])].flatMap((path) =>
      this.#changesTo(path, present.get(path)?.bytes));
    if (changes.length > 0) {
      const transaction = this.#database.transaction(STORE, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      const owner = store.get(OWNER);
      owner.onsuccess = () => owner.result === this.#mark || transaction.abort();
      try {
        for (const { key, page } of changes) void (page ? store.put(page, key) : store.delete(key));
      } catch (error) {
        // Or else the pages before it would be stored.
        transaction.abort();
        throw error;
      }
      await completion(transaction).catch((error) => {
        throw error ?? new TakenOver();
      });
    }
    this.#stored = present;
  }

  /**
   * @param {string} folder
   * @returns {Generator<string>}
   */
  *#paths(folder) {
    for (const name of this.#files.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name.startsWith(".") || path === LEFT_OUT) continue;
      if (this.#files.isDir(this.#files.stat(path).mode)) yield* this.#paths(path);
      else yield path;
    }
  }

  /**
   * @param {string} path
   * @returns {Copy}
   */
  #read(path) {
    const changedAt = this.#files.stat(path).mtime.getTime();
    const old = this.#stored.get(path);
    // A change within the same tick of the clock would not show in its time.
    if (old?.changedAt === changedAt && old.readAt > changedAt) return old;
    return { bytes: this.#files.readFile(path), changedAt, readAt: Date.now() };
  }

  /**
   * @param {string} path
   * @param {Uint8Array} [bytes] None if it is gone.
   * @returns {{key: [string, number], page?: Uint8Array}[]}
   */
  #changesTo(path, bytes) {
    const old = this.#stored.get(path)?.bytes;
    if (old === bytes) return [];
    const [count, oldCount] = [bytes, old].map((file) => (file ? pageCount(file) : 0));
    const changes = [];
    for (let index = 0; index < Math.max(count, oldCount); index++) {
      const page = bytes && index < count ? pageOf(bytes, index) : undefined;
      const isSame = page && old && index < oldCount && areEqual(page, pageOf(old, index));
      // A view would be stored with the whole file behind it.
      if (!isSame) changes.push({ key: /** @type {[string, number]} */ ([path, index]), page: page?.slice() });
    }
    return changes;
  }
}
