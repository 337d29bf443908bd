/**
 * The service worker, which lets the game start with no network. Each version's files are in a
 * folder of their own, which its index.html names, so no page can mix two.
 * scripts/package web puts this at the top, with FOLDER and FILES before it.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {FOLDER: string, FILES: string[]}} */ (/** @type {unknown} */ (self));
const { FOLDER, FILES, registration } = worker;
const PREFIX = `earshot ${registration.scope} `;
const CACHE = PREFIX + FOLDER;
const PAGE = new URL("index.html", location.href).href;

async function install() {
  const page = await fetch(PAGE, { cache: "reload" });
  const text = await page.text();
  // The host may be in the middle of an update. The browser will try again.
  if (!text.includes(FOLDER)) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // It is made afresh, since one that came by a redirect could not answer a navigation.
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** The last version is kept too, for a page that is loading from it now. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === PAGE || address === registration.scope;
  return (await (isPage ? caches.match(PAGE, { cacheName: CACHE }) : caches.match(request))) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
