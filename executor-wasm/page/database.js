// @ts-check
// IndexedDB. Each database has one store, since a new version would lock out a tab of an older release.

/** @typedef {{ name: string, store: string }} Database */

/**
 * Resolves once the changes are written for good. It keeps no connection, which Safari would drop in a hidden tab.
 * @param {Database} database
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} use
 */
export function transact({ name, store }, mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(store, mode, { durability: "strict" });
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        use(transaction.objectStore(store));
      } catch (problem) {
        reject(problem);
      } finally {
        opening.result.close();
      }
    };
  });
}

/**
 * Reads the records with the given keys, or else all. It asks for them at once, since each answer waits for a frame of the game.
 * @template T
 * @param {IDBObjectStore} store
 * @param {string[] | undefined} keys
 * @param {(records: Map<string, T>) => void} then Runs within the transaction.
 */
export function readRecords(store, keys, then) {
  const listing = store.getAllKeys();
  const requests = keys?.map((key) => store.get(key)) ?? [store.getAll()];
  (requests.at(-1) ?? listing).onsuccess = () => {
    const values = keys ? requests.map(({ result }) => result) : requests[0].result;
    const records = new Map((keys ?? listing.result).map((key, place) => [String(key), values[place]]));
    then(new Map([...records].filter(([, value]) => value !== undefined)));
  };
}

/**
 * @template T
 * @param {Database} database
 * @param {string[]} [keys] With none, all.
 * @returns {Promise<Map<string, T>>}
 */
export async function readDatabase(database, keys) {
  let found = new Map();
  await transact(database, "readonly", (store) => readRecords(store, keys, (records) => (found = records)));
  return found;
}
