/** What the browser keeps. If its storage is blocked or full, things last until the page closes. */

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function load(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {object} value
 */
export function store(place, key, value) {
  try {
    window[place].setItem(key, JSON.stringify(value));
  } catch {
    // There is nothing that the player need do about it.
  }
}
