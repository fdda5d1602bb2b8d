// @ts-check
// What has gone wrong on the page, until the game says it.

/** @type {string[]} */
const untold = [];

export const tell = (/** @type {string} */ trouble) => void untold.push(trouble);
export const takeTrouble = () => untold.shift();
