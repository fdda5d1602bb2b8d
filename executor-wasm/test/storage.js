// Ways to look at a page's storage, and to fill it.

/** @typedef {import("playwright-core").Page | import("playwright-core").Frame} Page */

/**
 * The saves and settings that are in the database itself.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
export function inDatabase(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
    const database = await answer(indexedDB.open("marginalia-saves"));
    const store = database.transaction("texts").objectStore("texts");
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    database.close();
    return Object.fromEntries(names.map((name, place) => [name, texts[place]]).filter(([name]) => !name.startsWith("receipt/")));
  });
}

/** @param {Page} page */
export const localKeys = (page) => page.evaluate(() => Object.keys(localStorage));

/**
 * @param {Page} page
 * @param {Record<string, string>} texts
 */
export function saveAsOlderRelease(page, texts) {
  return page.evaluate((texts) => Object.entries(texts).forEach(([name, text]) => localStorage.setItem(`marginalia/${name}`, text)), texts);
}

/**
 * Has another game on the origin take the rest of local storage.
 * @param {Page} page
 */
export function fillLocalStorage(page) {
  return page.evaluate(() => {
    for (let more = 1 << 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("another game", (localStorage.getItem("another game") ?? "") + "x".repeat(more));
      } catch {
        // Less may fit.
      }
    }
  });
}
