// @ts-check
// Packs, for game/src/engine/host.rs: those that the browser keeps, and files that the player drops or chooses.

/** One byte more than the game takes, so that it can tell that a file is too large. */
const MOST_BYTES = 66 * 1024 * 1024 + 1;
const STORE = "packs";

/** @type {Map<string, Uint8Array>} */
const kept = new Map();
/** @type {{ name: string, bytes: Uint8Array }[]} */
const offers = [];
/** @type {string[]} */
const troubles = [];

/**
 * Resolves once the change is written for good.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} use
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("marginalia", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        use(transaction.objectStore(STORE));
      } catch (problem) {
        reject(problem);
      } finally {
        opening.result.close();
      }
    };
  });
}

/** A browser that allows no storage has no packs, and the game says so of its saves. */
export async function readKeptPacks() {
  await transact("readonly", (store) => {
    const walk = store.openCursor();
    walk.onsuccess = () => {
      if (walk.result) kept.set(String(walk.result.key), walk.result.value);
      walk.result?.continue();
    };
  }).catch(() => {});
}

/** @param {FileList | null | undefined} files */
async function offer(files) {
  for (const file of Array.from(files ?? [])) {
    try {
      offers.push({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) });
    } catch {
      troubles.push(`Nothing was installed: ${file.name} cannot be read as a file.`);
    }
  }
}

// Or the browser would leave the game for the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void offer(event.dataTransfer?.files);
});

export const packs = {
  packIds: () => [...kept.keys()],

  /** @param {string} id */
  takeKeptPack(id) {
    const bytes = kept.get(id);
    kept.delete(id);
    return bytes;
  },

  /**
   * @param {string} id
   * @param {Uint8Array | undefined} bytes
   */
  keepPack(id, bytes) {
    if (bytes) navigator.storage?.persist?.().catch(() => {});
    transact("readwrite", (store) => (bytes ? store.put(bytes, id) : store.delete(id))).catch(() =>
      troubles.push(`The browser's storage is full or denied, so the pack is ${bytes ? "installed" : "removed"} only until you leave.`),
    );
  },

  takePackTrouble: () => troubles.shift(),

  choosePack() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".marginalia,.zip" });
    input.addEventListener("change", () => offer(input.files));
    input.click();
  },

  offerName: () => offers[0]?.name,

  takeOffer: () => offers.shift()?.bytes ?? new Uint8Array(),
};
