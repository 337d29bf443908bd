import { words } from "./language.js";

/**
 * Starts a download.
 * @param {string} name
 * @param {Blob} content
 * @returns {HTMLAnchorElement} A link to it, since some browsers start none without a tap.
 */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.textContent = words("downloadAgain", { name });
  link.click();
  return link;
}
