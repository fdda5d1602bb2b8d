// @ts-check
// The page's own words. tools/xtask/src/languages.rs makes them from each language's web.ftl.

/** @type {Record<string, string>} */
const english = JSON.parse(document.getElementById("release")?.textContent ?? "").words;
let words = english;

/**
 * @param {string} id
 * @param {Record<string, unknown>} [given]
 */
export const say = (id, given = {}) => (words[id] ?? english[id]).replace(/\{(\w+)\}/g, (_, name) => String(given[name]));

/**
 * @param {string} tag
 * @param {Record<string, string>} own
 */
export function setWords(tag, own) {
  [document.documentElement.lang, words] = [tag, own];
  for (const element of document.querySelectorAll("[data-says]")) element.textContent = say(element.getAttribute("data-says") ?? "");
}

setWords("en", english);
