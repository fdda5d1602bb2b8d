// @ts-check
// The rule of game/src/saves/slots.rs, for changes that reach the database late: a slot is written over only while it
// holds a save that their author had seen. Otherwise their tower goes to a new slot.

/**
 * @typedef {object} Changes
 * @property {Map<string, string | null>} texts By name. Null removes one.
 * @property {Set<string>} seen The `sighting` of each slot that they replace.
 */

const LAST_PLAYED = "last-played.txt";
const TIMES = "played.json";

/** A save, and its backup. */
export const namesOfSlot = (/** @type {number | "deleted"} */ slot) => [`tower-${slot}.json`, `tower-${slot}.backup.json`];

/** @param {Iterable<string>} names */
export function slotsAmong(names) {
  const numbers = [...names].flatMap((name) => name.match(/^tower-(\d+)(?:\.backup)?\.json$/)?.[1] ?? []);
  return [...new Set(numbers.map(Number))].sort((one, other) => one - other);
}

/** The length and the FNV-1a hash. The browser's own digests are asynchronous, and need HTTPS. */
export function fingerprint(/** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** @typedef {(name: string) => string | null | undefined} Reader */

/** @type {(slot: number, read: Reader) => string | undefined} */
function occupant(slot, read) {
  const [save, backup] = namesOfSlot(slot);
  return read(save) ?? read(backup) ?? undefined;
}

/** @type {(slot: number, read: Reader) => string} */
export const sighting = (slot, read) => `${slot}:${fingerprint(occupant(slot, read) ?? "")}`;

/**
 * The slots where the changes would destroy a save that their author has not seen.
 * @param {Changes} changes
 * @param {Map<string, string>} held
 */
export function clashingSlots({ texts, seen }, held) {
  return slotsAmong(texts.keys()).filter((slot) => {
    const theirs = occupant(slot, (name) => held.get(name));
    if (theirs === undefined || theirs === occupant(slot, (name) => texts.get(name))) return false;
    return !seen.has(sighting(slot, (name) => held.get(name)));
  });
}

/** @param {string | null | undefined} text */
function timesIn(text) {
  try {
    return /** @type {Record<string, number>} */ ({ ...JSON.parse(text ?? "{}") });
  } catch {
    return {};
  }
}

/**
 * Alters the changes so that they destroy nothing.
 * @param {Changes} changes
 * @param {Map<string, string>} held All that there is.
 * @returns {[number, number][]} Each tower's old slot, and its new one.
 */
export function resolveClashes(changes, held) {
  const { texts } = changes;
  const [ownTimes, times] = [timesIn(texts.get(TIMES)), timesIn(held.get(TIMES))];
  const lastPlayed = Number(texts.get(LAST_PLAYED));
  let highest = slotsAmong([...held.keys(), ...texts.keys()]).at(-1) ?? 0;
  /** @type {[number, number][]} */
  const moves = [];
  for (const slot of clashingSlots(changes, held)) {
    const own = namesOfSlot(slot).map((name) => texts.get(name));
    namesOfSlot(slot).forEach((name) => texts.delete(name));
    // A deletion is dropped.
    if (!own.some(Boolean)) continue;
    const free = ++highest;
    namesOfSlot(free).forEach((name, place) => own[place] && texts.set(name, own[place]));
    if (lastPlayed === slot) texts.set(LAST_PLAYED, String(free));
    times[free] = ownTimes[slot] ?? times[slot];
    moves.push([slot, free]);
  }
  for (const slot of slotsAmong(texts.keys())) {
    if (!moves.some(([, free]) => free === slot)) times[slot] = ownTimes[slot] ?? times[slot];
  }
  if (texts.has(TIMES) || moves.length > 0) texts.set(TIMES, JSON.stringify(times));
  return moves;
}

/**
 * The changes that add some of another store's texts. Continue follows that store only to a tower that comes with them.
 * @param {Map<string, string>} source
 * @param {string[]} names
 * @returns {Changes}
 */
export function changesAdding(source, names) {
  const isLastPlayedComing = slotsAmong(names).includes(Number(source.get(LAST_PLAYED)));
  const texts = new Map([...source].filter(([name]) => (name === LAST_PLAYED ? isLastPlayedComing : names.includes(name))));
  return { texts, seen: new Set() };
}
