// @ts-check
// Packs, for game/src/platform/host.rs: those that the browser keeps, and those that the player drops, chooses or follows a link to.

import { askLeave } from "./box.js";
import { fromNetwork } from "./cache.js";
import { readDatabase, transact } from "./database.js";
import { chooseFiles } from "./files.js";
import { tell } from "./troubles.js";
import { say } from "./words.js";

/** One byte more than the game takes, so that it can tell that a file is too large. */
const MOST_BYTES = 66 * 1024 * 1024 + 1;
const PACKS = { name: "marginalia", store: "packs" };

/** @type {Map<string, Uint8Array>} */
let kept = new Map();
/** @type {{ name: string, bytes: Uint8Array }[]} */
const offers = [];
let packWrites = 0;

export const isKeepingPacks = () => packWrites > 0;

/** A browser that allows no storage has no packs, and the game says so of its saves. */
export const readAllPacks = () => readDatabase(PACKS).catch(() => new Map());

export async function readKeptPacks() {
  kept = await readAllPacks();
}

/**
 * Adds those that this tab lacks. Call before the game starts.
 * @param {Map<string, Uint8Array>} theirs
 */
export function receivePacks(theirs) {
  for (const [id, bytes] of theirs) {
    if (kept.has(id)) continue;
    kept.set(id, bytes);
    packs.keepPack(id, bytes);
  }
}

/** @param {FileList | null | undefined} chosen */
async function offerFiles(chosen) {
  for (const file of Array.from(chosen ?? [])) {
    try {
      offers.push({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) });
    } catch {
      tell(say("web-no-file", { name: file.name }));
    }
  }
}

/** @param {URL} address */
async function downloadPack(address) {
  const response = await fromNetwork(address, { credentials: "omit", referrerPolicy: "no-referrer" }).catch(() => null);
  if (!response) throw new Error(say("web-unreachable"));
  if (!response.ok) throw new Error(`it refused (status ${response.status})`);
  let length = 0;
  const upToTheLimit = new TransformStream({
    transform(chunk, out) {
      out.enqueue(chunk);
      if ((length += chunk.length) >= MOST_BYTES) out.terminate();
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(upToTheLimit)).arrayBuffer().catch(() => null);
  if (!bytes) throw new Error(say("web-broke-off"));
  return new Uint8Array(bytes);
}

/** Nothing is asked of the address in `#pack=` until the player has seen it and agreed. */
export async function followPackLink() {
  const [, before, written] = location.hash.match(/^(#(?:.*?&)??)pack=(.*)$/) ?? [];
  if (written === undefined) return;
  history.replaceState(null, "", location.pathname + location.search + before.slice(0, -1));
  // An address that was not encoded may have an `&` of its own.
  const text = (/^https?:/i.test(written) ? written : (new URLSearchParams(`pack=${written}`).get("pack") ?? "")).replace(/[.,;:!?)>"'`]+$/, "");
  const address = URL.canParse(text) ? new URL(text) : null;
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    return tell(say("web-bad-address"));
  }
  if (!(await askLeave(`${say("web-install-from", { host: address.host })}\n\n${address.href}`, say("web-install")))) return;
  try {
    offers.push({ name: address.host, bytes: await downloadPack(address) });
  } catch (problem) {
    tell(say("web-not-installed", { host: address.host, problem: /** @type {Error} */ (problem).message }));
  }
}

// Or the browser would leave the game for the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void offerFiles(event.dataTransfer?.files);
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
    packWrites++;
    transact(PACKS, "readwrite", (store) => (bytes ? store.put(bytes, id) : store.delete(id)))
      .catch(() => tell(bytes ? say("web-installed-for-now") : say("web-removed-for-now")))
      .finally(() => packWrites--);
  },

  choosePack() {
    // With no `accept`: an iPhone greys out every kind of file that it does not know.
    chooseFiles().then(offerFiles);
  },

  offerName: () => offers[0]?.name,

  takeOffer: () => offers.shift()?.bytes ?? new Uint8Array(),
};
