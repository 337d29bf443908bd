/** What part of the log, and of the page, is in the window. */

import { find } from "./dom.js";

const log = find("#log", HTMLElement);
const talk = find("#talk", HTMLElement);

/**
 * @typedef {object} Place Where the player is reading.
 * @property {Element} entry The first that is in view.
 * @property {number} share How much of it has gone by.
 * @property {boolean} atEnd The log is scrolled to its end.
 * @property {boolean} cutByWindow The log's own top is above the window.
 * @property {boolean} startShown The start of the newest reply is in view.
 */

/** @type {Place | undefined} */
let place;

let nextShowing = 0;

/** It waits for the next frame, so that no reply is held up for the page to be laid out. */
export function showNewestSoon() {
  cancelAnimationFrame(nextShowing);
  nextShowing = requestAnimationFrame(showNewest);
}

/** Shows the start of the newest reply, where any danger is told, and as much as fits of what follows. */
function showNewest() {
  const entry = log.lastElementChild;
  const words = entry?.querySelector("p");
  if (!entry || !words) return;
  fitNewest();
  log.scrollTop = log.scrollHeight;
  // Each of these gives way to the next.
  document.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest" });
  (talk.querySelector("#answers:not([hidden])") ?? entry).scrollIntoView({ block: "nearest" });
  // The drawings may lie over the top of the window.
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  if (entry.clientHeight <= (visualViewport?.height ?? innerHeight) - covered) entry.scrollIntoView({ block: "nearest" });
  else words.scrollIntoView({ block: "start" });
  notePlace();
}

/** Goes back to what was being read, after the text has flowed anew. */
export function keepPlace() {
  if (!place) return;
  const { entry, share, atEnd, cutByWindow, startShown } = place;
  const reading = () => entry.getBoundingClientRect().top + share * entry.clientHeight;
  fitNewest();
  log.scrollTop = atEnd ? log.scrollHeight : log.scrollTop + reading() - log.getBoundingClientRect().top;
  if (startShown && !isStartShown()) showNewest();
  else if (cutByWindow && !startShown) scrollBy(0, reading());
}

export function watchPlace() {
  // After a reload, the old position would hide the first reply.
  history.scrollRestoration = "manual";
  addEventListener("scroll", notePlace, { capture: true, passive: true });
  addEventListener("resize", keepPlace);
}

function fitNewest() {
  const height = log.lastElementChild?.getBoundingClientRect().height ?? 0;
  log.style.flexBasis = `${Math.ceil(height)}px`;
}

/** @returns {boolean} Whether the newest reply's start is in view, with as much of the rest as can be. */
function isStartShown() {
  const words = log.lastElementChild?.querySelector("p")?.getBoundingClientRect();
  if (!words) return false;
  const box = log.getBoundingClientRect();
  const end = words.top + Math.min(words.height, innerHeight);
  return words.top >= Math.max(box.top, 0) - 1 && end <= Math.min(box.bottom, innerHeight) + 1;
}

function notePlace() {
  const box = log.getBoundingClientRect();
  const cutByWindow = box.top < 0 && box.bottom > 0;
  const edge = cutByWindow ? 0 : box.top;
  // From the end, which is nearly always where the player is.
  let entry = log.lastElementChild ?? undefined;
  while (entry?.previousElementSibling && entry.getBoundingClientRect().top > edge + 1) entry = entry.previousElementSibling;
  place = entry && {
    entry,
    share: (edge - entry.getBoundingClientRect().top) / entry.clientHeight,
    atEnd: log.scrollTop + log.clientHeight >= log.scrollHeight - 2,
    cutByWindow,
    startShown: isStartShown(),
  };
}
