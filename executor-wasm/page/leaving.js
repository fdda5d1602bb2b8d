// @ts-check
// Saves when the page is hidden or left, and has the browser ask first if something would be lost.

import { writeJournal } from "./arrivals.js";
import { isKeepingPacks } from "./packs.js";
import { pending, saves } from "./saves.js";
import { slotsAmong } from "./slots.js";

let isUnsaved = false;
export const setUnsaved = (/** @type {boolean} */ is) => void (isUnsaved = is);

/** The game saves as it loses the focus. Returns whether all is safe. */
function saveAtOnce() {
  const canvas = document.querySelector("canvas");
  canvas?.dispatchEvent(new FocusEvent("blur"));
  if (document.hasFocus() && document.activeElement === canvas) canvas?.dispatchEvent(new FocusEvent("focus"));
  return writeJournal();
}

// A phone may end a hidden tab with no further event.
document.addEventListener("visibilitychange", () => document.hidden && saveAtOnce());
addEventListener("pagehide", saveAtOnce);
addEventListener("beforeunload", (event) => {
  const isSafe = saveAtOnce() && !saves.storageFailure();
  if (isUnsaved || isKeepingPacks() || (!isSafe && slotsAmong(pending.texts.keys()).length > 0)) event.preventDefault();
});
