// @ts-check
// A browser may give one site several stores: in a frame, in a tab of its own, and on an iPhone's home screen.

import { receiveFromFrame, textsToHandOver } from "./arrivals.js";
import { offerToCopy } from "./box.js";
import { readAllPacks, receivePacks } from "./packs.js";
import { flush, saves } from "./saves.js";
import { slotsAmong } from "./slots.js";
import { say } from "./words.js";


/** Call once the saves are open. */
export function offerOwnTab() {
  const offer = /** @type {HTMLElement} */ (document.getElementById("framed"));
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", () => {
    Object.assign(globalThis, { marginaliaHandOver: async () => ({ texts: textsToHandOver(), packs: await readAllPacks() }) });
    if (!open(location.href)) void offerToCopy(location.href, say("web-no-tab"));
  });
}

/** Takes a copy of the towers and packs of the frame that opened this tab, if one did. */
export async function takeOverFromFrame() {
  let handOver;
  try {
    handOver = opener?.marginaliaHandOver;
  } catch {
    // Another site opened this tab.
  }
  if (!handOver) return;
  opener = null;
  // A copy of its own, which keeps nothing of the frame alive.
  const { texts, packs } = structuredClone(await handOver());
  receivePacks(packs);
  receiveFromFrame(texts);
  await flush();
}

/** Only Safari has `standalone`, and only there has an installed game a store of its own. */
export function tellOfHomeScreen() {
  const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);
  const hasTowers = slotsAmong(saves.textNames()).length > 0;
  const note = /** @type {HTMLElement} */ (document.getElementById("home-screen"));
  note.hidden = standalone === undefined || (standalone && hasTowers);
  note.textContent = standalone
    ? say("web-safari")
    : say("web-home-screen");
}
