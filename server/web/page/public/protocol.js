/** The shape of what the server sends on `/play?json`. docs/web.md describes each field. */

/**
 * @typedef {object} Cue Something that happened, for a sound to mark.
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [direction] A compass word, "above", "below" or "around".
 * @property {number} [distance] In feet.
 */

/**
 * @typedef {object} View What the hero knows of the ground nearby: north up, hero in the middle.
 * @property {number} health
 * @property {number} maxHealth
 * @property {string} facing
 * @property {string[]} cells Rows of map symbols.
 * @property {string[]} walls Rows in which "#" blocks sight, "." is open and " " is unknown.
 */

/**
 * @typedef {object} Reply
 * @property {string[]} lines
 * @property {boolean} danger
 * @property {boolean} closed The player quit, or another connection took the game over.
 * @property {boolean} secret The next line is a password.
 * @property {boolean} stopping The server is going down, and this answers no line.
 * @property {string | null} name
 * @property {string | null} token It serves for the password, for a while.
 * @property {Cue[]} cues
 * @property {View | null} view
 */

export {};
