// @ts-check
// The clipboard, typing and links, for game/src/platform/host.rs. Inside another site's frame the clipboard
// is usually refused, so the player is given a box to copy from or paste into.

import { askToPaste, askToType, offerToCopy } from "./box.js";

/** @type {string | undefined} */
let link;
addEventListener("hashchange", () => (link = location.hash));

// winit would cancel these keys, and with them the paste, which is the one way to the clipboard that needs no leave.
addEventListener(
  "keydown",
  (event) => {
    const isV = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "v" : event.code === "KeyV";
    if (isV && (event.ctrlKey || event.metaKey) && !event.altKey) event.stopPropagation();
  },
  { capture: true },
);

/** @type {string[]} */
const pastes = [];
addEventListener("paste", ({ clipboardData }) => {
  if (!document.querySelector("dialog[open]")) pastes.push(clipboardData?.getData("text/plain") ?? "");
});

/** @type {string[]} */
const typings = [];

export const host = {
  takePaste: () => pastes.shift(),

  /** @type {(...given: Parameters<typeof askToType>) => Promise<void>} */
  async askToType(...given) {
    const typed = await askToType(...given);
    if (typed !== undefined) typings.push(typed);
  },

  takeTyped: () => typings.shift(),

  takeLink() {
    const taken = link;
    link = undefined;
    return taken;
  },

  forgetLink() {
    history.replaceState(null, "", location.pathname + location.search);
  },

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      void offerToCopy(text);
      return false;
    }
  },

  async paste() {
    try {
      return await navigator.clipboard.readText();
    } catch {
      return askToPaste();
    }
  },
};
