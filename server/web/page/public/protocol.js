/** The shape of what the server sends on `/play?json&notes`. docs/web.md describes each field. */

/**
 * @typedef {object} Cue Something that happened.
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [direction] A compass word, "above", "below" or "around".
 * @property {number} [distance] In feet.
 */

/**
 * @typedef {object} Choice An answer, or an act that makes sense now.
 * @property {string} label
 * @property {string} line What to send.
 * @property {string} group
 * @property {string} [language] That of its label, if it is the name of one.
 * @property {string} [game] The page's own: the game to wish for before the line is sent.
 */

/**
 * @typedef {object} Sound
 * @property {string} file Panned and pitched with north ahead.
 * @property {string} turned The same, with the way that the hero faces ahead.
 * @property {number} volume From 1 to 100.
 * @property {number} delay In milliseconds from the start of the reply's sounds.
 */

/** @typedef {{file: string, volume: number}} Ambience */

/**
 * @typedef {object} Mark Something to draw.
 * @property {number} east Steps from the hero.
 * @property {number} south
 * @property {string} kind
 * @property {string} name
 * @property {string} symbol
 * @property {string} label A door's letter, or nothing.
 */

/**
 * @typedef {object} View What the hero knows of the ground nearby: north up, hero in the middle.
 * @property {number} health
 * @property {number} maxHealth
 * @property {string} facing
 * @property {string[]} cells Rows of map symbols.
 * @property {string[]} walls Rows in which "#" blocks sight, "." is open and " " is unknown.
 * @property {Mark[]} marks In drawing order, topmost last.
 */

/**
 * @typedef {object} Labels
 * @property {Record<string, string>} texts The page's own, by their English.
 * @property {Record<string, string>} words Commands and directions, likewise.
 * @property {string[]} secrets The words for the command that a password may follow.
 */

/**
 * @typedef {object} Reply
 * @property {string} language
 * @property {Labels} [labels] In the first reply, and whenever the language changes.
 * @property {string[]} lines
 * @property {number[]} drawn The indexes of the lines that are rows of a drawing.
 * @property {boolean} danger
 * @property {"peril" | "danger" | null} alarm
 * @property {boolean} closed The player quit, or another connection took the game over.
 * @property {boolean} secret The next line is a password.
 * @property {boolean} stopping The server is going down, and this answers no line.
 * @property {boolean} document The lines are a text to keep, and are not to be spoken.
 * @property {string | null} name
 * @property {string | null} token It serves for the password, for a while.
 * @property {Choice[]} choices
 * @property {Cue[]} cues
 * @property {Sound[]} sounds
 * @property {Ambience | null} ambience
 * @property {View | null} view
 */

export {};
