// @ts-check
// Saves and settings, for game/src/saves/browser.rs. The game reads and writes a copy in memory, which the database follows.

import { readDatabase, readRecords, transact } from "./database.js";
import { clashingSlots, namesOfSlot, resolveClashes, sighting, slotsAmong } from "./slots.js";
import { say } from "./words.js";

const SAVES = { name: "marginalia-saves", store: "texts" };
const RETRY_MS = 5000;

/** @type {Map<string, string>} The database, as it was last seen. */
let stored = new Map();
/** @type {import("./slots.js").Changes} What has yet to be written. A failure drops none of it. */
export const pending = { texts: new Map(), seen: new Set() };
/** @type {[number, number][]} */
const movedSlots = [];
/** @type {string | undefined} */
let failure;
let [hasReadDatabase, isWriteQueued, retryTimer] = [false, false, 0];

/** Says `written` whenever the database has taken some texts. */
export const saveEvents = new EventTarget();

/** Reads and writes take turns, so that `stored` never goes back in time. */
let lastTurn = Promise.resolve();
const inTurn = (/** @type {() => Promise<void>} */ work) => (lastTurn = lastTurn.then(work));

/** Tabs tell each other which names they have written. This only keeps lists fresh: each write checks for itself. */
const otherTabs = new BroadcastChannel(SAVES.name);
otherTabs.onmessage = (/** @type {MessageEvent<string[]>} */ { data: names }) =>
  inTurn(async () => {
    const found = await readDatabase(SAVES, names).catch(() => null);
    if (found) noteStored(names.map((name) => [name, found.get(name) ?? null]));
  });

/** @param {Iterable<[string, string | null]>} texts */
function noteStored(texts, into = stored) {
  for (const [name, text] of texts) {
    if (text === null) into.delete(name);
    else into.set(name, text);
  }
  return into;
}

/** Every text, as the game sees it. */
export const allTexts = () => noteStored(pending.texts, new Map(stored));

/** Only what is in the database. */
export const storedText = (/** @type {string} */ name) => stored.get(name);

/**
 * Writes all of the texts, or none if that would destroy another tab's save.
 * @param {Map<string, string | null>} texts
 */
async function writeUnlessClashing(texts) {
  let isClear = false;
  await transact(SAVES, "readwrite", (store) =>
    readRecords(store, slotsAmong(texts.keys()).flatMap(namesOfSlot), (held) => {
      isClear = clashingSlots({ texts, seen: pending.seen }, held).length === 0;
      if (isClear) texts.forEach((text, name) => (text === null ? store.delete(name) : store.put(text, name)));
    }),
  );
  if (!isClear) {
    stored = await readDatabase(SAVES);
    movedSlots.push(...resolveClashes(pending, stored));
    return;
  }
  noteStored(texts);
  texts.forEach((text, name) => pending.texts.get(name) === text && pending.texts.delete(name));
  if (pending.texts.size === 0) pending.seen.clear();
  otherTabs.postMessage([...texts.keys()]);
  saveEvents.dispatchEvent(new Event("written"));
}

/** @param {unknown} problem */
const isFull = (problem) => problem instanceof DOMException && problem.name === "QuotaExceededError";

/** A save is worth more than the copy before it, and than a deleted tower. So those give way, in that order. */
async function writeMakingRoom() {
  const saved = slotsAmong(pending.texts.keys()).map(namesOfSlot).filter(([save]) => pending.texts.get(save));
  for (const spares of [saved.map(([, backup]) => backup), namesOfSlot("deleted")]) {
    try {
      return await writeUnlessClashing(new Map(pending.texts));
    } catch (problem) {
      if (!isFull(problem)) throw problem;
      spares.forEach((name) => pending.texts.set(name, null));
      // By themselves, since a browser counts the room that they free only once that is committed.
      await writeUnlessClashing(new Map([...pending.texts].filter(([, text]) => text === null)));
    }
  }
  await writeUnlessClashing(new Map(pending.texts));
}

/** Resolves once all that is pending has been written, or has failed. */
export function flush() {
  if (isWriteQueued) return lastTurn;
  isWriteQueued = true;
  return inTurn(async () => {
    isWriteQueued = false;
    clearTimeout(retryTimer);
    try {
      if (!hasReadDatabase) [stored, hasReadDatabase] = [await readDatabase(SAVES), true];
      while (pending.texts.size > 0) await writeMakingRoom();
      failure = undefined;
    } catch (problem) {
      failure = isFull(problem) ? say("web-storage-full") : say("web-storage-denied");
      retryTimer = setTimeout(flush, RETRY_MS);
    }
  });
}

/**
 * Takes in changes that were made elsewhere. They are written in one transaction.
 * @param {import("./slots.js").Changes} changes
 */
export function absorb(changes) {
  resolveClashes(changes, allTexts());
  changes.texts.forEach((text, name) => saves.writeText(name, text));
}

export const saves = {
  textNames: () => [...allTexts().keys()],

  /** @param {string} name */
  readText: (name) => (pending.texts.has(name) ? pending.texts.get(name) : stored.get(name)) ?? undefined,

  /**
   * @param {string} name
   * @param {string | null} [text]
   */
  writeText(name, text) {
    for (const slot of slotsAmong([name])) pending.seen.add(sighting(slot, saves.readText));
    pending.texts.set(name, text ?? null);
    void flush();
  },

  storageFailure: () => failure,

  takeMovedSlot: () => movedSlots.shift(),
};
