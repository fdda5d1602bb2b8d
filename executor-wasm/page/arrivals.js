// @ts-check
// Brings into the database the saves that are elsewhere: an older release's, those that a closing tab left, and a frame's.
//
// Each text is written together with a receipt, and is removed from local storage only after that. So a tab that is
// closed midway loses nothing, and the next brings nothing twice.

import { absorb, allTexts, flush, pending, saveEvents, saves, storedText } from "./saves.js";
import { changesAdding, fingerprint } from "./slots.js";

/** Where older releases keep each text. A tab of one may still be open, so this is looked at on every visit. */
const OLD_PREFIX = "marginalia/";
const JOURNAL_PREFIX = "marginalia-journal/";
const RECEIPT = "receipt/";
const [LOCAL_RECEIPT, FRAME_RECEIPT] = [`${RECEIPT}local/`, `${RECEIPT}frame/`];

/** Sorts after those of tabs that were opened earlier. */
const ownJournal = `${JOURNAL_PREFIX}${Date.now()}-${Math.random()}`;

/** @type {Map<string, string>} What local storage held when the page loaded, until that has been removed. */
let leftovers = new Map();
let hasJournal = false;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} Nothing if the storage is full or denied.
 */
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Returns whether a text is new, and writes its receipt if so.
 * @param {string} receipt
 * @param {string} text
 */
function signFor(receipt, text) {
  const isNew = saves.readText(receipt) !== fingerprint(text);
  if (isNew) saves.writeText(receipt, fingerprint(text));
  return isNew;
}

/**
 * @param {string} receiptPrefix
 * @param {[string, string][]} texts All of another store's.
 */
function receive(receiptPrefix, texts) {
  const names = texts.filter(([name, text]) => signFor(receiptPrefix + name, text)).map(([name]) => name);
  absorb(changesAdding(new Map(texts), names));
}

/** @param {(key: string, text: string) => boolean} isSafeElsewhere */
function removeLeftovers(isSafeElsewhere) {
  for (const [key, text] of leftovers) {
    if (!isSafeElsewhere(key, text)) continue;
    withLocalStorage((storage) => storage.getItem(key) === text && storage.removeItem(key));
    leftovers.delete(key);
  }
}

const removeWhatHasMoved = () => removeLeftovers((key, text) => storedText(LOCAL_RECEIPT + key) === fingerprint(text));

/**
 * Puts what is pending in local storage, which is all that a closing tab can still write to.
 * @returns {boolean} Whether that is safe.
 */
export function writeJournal() {
  const isWritten = withLocalStorage((storage) => {
    const texts = [...pending.texts];
    if (texts.length > 0) storage.setItem(ownJournal, JSON.stringify({ texts, seen: [...pending.seen] }));
    else storage.removeItem(ownJournal);
    hasJournal = texts.length > 0;
    return true;
  });
  // This one has what is left of theirs.
  if (isWritten) removeLeftovers((key) => key.startsWith(JOURNAL_PREFIX));
  return isWritten ?? pending.texts.size === 0;
}

saveEvents.addEventListener("written", () => {
  removeWhatHasMoved();
  if (hasJournal) writeJournal();
});

/** @param {string} journal */
function replay(journal) {
  try {
    const { texts, seen } = JSON.parse(journal);
    absorb({ texts: new Map(texts), seen: new Set(seen) });
  } catch {
    // A damaged journal must not keep the game from starting.
  }
}

/** Call once, before the game starts. If the database fails, the game still has what local storage holds. */
export async function openSaves() {
  // Local storage first: what another tab has removed from there is in the database by then.
  const entries = withLocalStorage((storage) => Object.entries(storage).sort()) ?? [];
  const [journals, old] = [JOURNAL_PREFIX, OLD_PREFIX].map((prefix) => entries.filter(([key]) => key.startsWith(prefix)));
  await flush();
  // No waiting from here until all are pending, since `writeJournal` takes that for granted.
  leftovers = new Map([...journals, ...old]);
  for (const name of saves.textNames()) {
    if (name.startsWith(LOCAL_RECEIPT) && !leftovers.has(name.slice(LOCAL_RECEIPT.length))) saves.writeText(name, null);
  }
  // Journals first, since one may have receipts for the rest.
  for (const [key, journal] of journals) {
    if (signFor(LOCAL_RECEIPT + key, journal)) replay(journal);
  }
  receive(LOCAL_RECEIPT + OLD_PREFIX, old.map(([key, text]) => [key.slice(OLD_PREFIX.length), text]));
  await flush();
  removeWhatHasMoved();
}

export const textsToHandOver = () => [...allTexts()].filter(([name]) => !name.startsWith(RECEIPT));

/** @param {[string, string][]} texts */
export const receiveFromFrame = (texts) => receive(FRAME_RECEIPT, texts);
