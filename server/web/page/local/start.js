/** The page with no server: the game runs in a worker, and the player looks after its files. */

/** @import { Report } from "./socket.js" */
import { find, textElement } from "../public/dom.js";
import { download } from "../public/download.js";
import { home } from "../public/home.js";
import { translated, wantedLanguages, words } from "../public/language.js";
import { isFramed, warningOfLoss } from "./keeping.js";
import { WorkerSocket } from "./socket.js";

const SLOW_START_MS = 3000;

/** @type {WorkerSocket} */
let socket;
/** @type {string[]} */
let names = [];
/** @type {boolean | undefined} */
let isStored;
let lastFailure = "";

home.connect = () => (socket = new WorkerSocket(heed));
home.fetchSound = async (file) => (await socket.ask("sound", file)).buffer;
home.names = () => names;
home.notePlayer = (name) => {
  names = [name, ...names.filter((other) => other.toLowerCase() !== name.toLowerCase())];
};

// An update has by now been installed, and this version's files may be gone.
find("#reconnect", HTMLButtonElement).addEventListener("click", (event) => {
  event.stopImmediatePropagation();
  location.reload();
});

const page = import("../public/main.js");

setTimeout(async () => {
  if (isStored === undefined && !lastFailure) (await page).notify(words("loading"));
}, SLOW_START_MS);

/** @param {Report} report */
function heed({ list, failure, isStored: stores }) {
  if (failure && failure !== lastFailure) void page.then(({ notify }) => notify(translated(failure)));
  if (failure) lastFailure = failure;
  if (!list) return;
  names = list.names;
  find("#packs", HTMLElement).replaceChildren(...list.packs.map(removalButton));
  if (isStored === undefined) void welcome((isStored = stores === true));
}

/** @param {boolean} hasStorage */
async function welcome(hasStorage) {
  const linked = new URLSearchParams(location.search).get("pack");
  if (linked) await attempt(() => addLinkedPack(new URL(linked, location.href)));
  const warning = await warningOfLoss(hasStorage);
  const { notify, isResuming } = await page;
  if (warning && !(isResuming && hasStorage)) notify(warning);
}

/** @param {() => Promise<string>} act Gives what to tell. */
async function attempt(act) {
  const { notify } = await page;
  notify(...(await act().catch((error) => String(error.message))).split("\n"));
}

/** The conversation starts over, at the question of who is playing. */
async function reopen() {
  (await page).connection.expectGreeting();
  await socket.ask("open", wantedLanguages());
}

/** @type {(name: string, bytes: ArrayBuffer) => Promise<string>} */
async function addPack(name, bytes) {
  const { title, game } = await socket.ask("add pack", name, new Uint8Array(bytes));
  const { connection } = await page;
  if (game) connection.wishFor({ game, ...connection.wish });
  await reopen();
  return words("added", { title });
}

/** @param {URL} address */
async function addLinkedPack(address) {
  // Or else any link could change a player's games.
  if (address.origin !== location.origin) return words("packElsewhere");
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return words("packUnfetched");
  return addPack(decodeURIComponent(address.pathname.split("/").at(-1) ?? ""), await response.arrayBuffer());
}

/** @param {string} name */
function removalButton(name) {
  const button = Object.assign(textElement("button", words("remove", { name })), { type: "button" });
  button.addEventListener("click", () => attempt(async () => {
    await socket.ask("remove pack", name);
    find("#files summary", HTMLElement).focus();
    await reopen();
    return words("removed", { name });
  }));
  return button;
}

/** @type {(selector: string, use: (file: File) => Promise<string>) => void} */
function onFile(selector, use) {
  const field = find(selector, HTMLInputElement);
  field.addEventListener("change", () => {
    const file = field.files?.[0];
    if (file) void attempt(() => use(file)).then(() => (field.value = ""));
  });
}

onFile("#add-pack", async (file) => addPack(file.name, await file.arrayBuffer()));

onFile("#load-games", async (file) => {
  /** @type {string[]} */
  const added = await socket.ask("import", file.name, new Uint8Array(await file.arrayBuffer()));
  await reopen();
  return added.length > 0 ? words("loaded", { names: added.join(", ") }) : words("emptyFile");
});

find("#download", HTMLButtonElement).addEventListener("click", () => attempt(async () => {
  if (names.length === 0) return words("noGames");
  const file = `earshot ${names[0]}.db`.replaceAll(" ", "-");
  download(file, new Blob([await socket.ask("export", names[0])], { type: "application/vnd.sqlite3" }));
  return words("downloaded", { name: names[0], file });
}));

find("#files", HTMLElement).hidden = false;
Object.assign(find("#own-tab", HTMLAnchorElement), { hidden: !isFramed, href: location.href });
// Where there is none, as in some private windows, the game plays but needs the network to start.
navigator.serviceWorker?.register("offline.js").catch(() => {});
