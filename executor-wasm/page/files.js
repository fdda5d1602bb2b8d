// @ts-check
// Handing the player a file, and taking one from them, for game/src/platform/host.rs.

import { offerToCopy } from "./box.js";
import { tell } from "./troubles.js";
import { say } from "./words.js";

/**
 * Returns false if the page may not download. That shows only in a missing `navigate` event, which not every browser has.
 * @param {string} name
 * @param {Blob} content
 */
function startDownload(name, content) {
  const { navigation } = /** @type {{ navigation?: EventTarget & { currentEntry: unknown } }} */ (globalThis);
  let hasStarted = !navigation?.currentEntry || window.top === window;
  const notice = () => (hasStarted = true);
  const href = URL.createObjectURL(content);
  navigation?.addEventListener("navigate", notice);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  navigation?.removeEventListener("navigate", notice);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return hasStarted;
}

/**
 * Opens the browser's file chooser. The result is null if the player cancels.
 * @param {string} [accept]
 * @returns {Promise<FileList | null>}
 */
export function chooseFiles(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true }, accept && { accept });
  // One that is not in the page can be collected as garbage while its chooser is open.
  document.body.append(input);
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  }).finally(() => input.remove());
}

export const fileDialogs = {
  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    if (startDownload(name, new Blob([text], { type: "application/json" }))) return true;
    tell(say("web-no-export"));
    // The game is in the middle of a tick, and moving the focus would send it an event.
    queueMicrotask(() => offerToCopy(text, say("web-copy-to-save", { name })));
    return false;
  },

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => boolean} */
  downloadClip: (name, bytes) => startDownload(name, new Blob([bytes], { type: "image/gif" })),

  /**
   * @param {number} mostBytes
   * @returns {Promise<ArrayBuffer>}
   */
  async upload(mostBytes) {
    const file = (await chooseFiles(".json"))?.[0];
    if (!file) throw new Error("no file was chosen");
    return file.slice(0, mostBytes).arrayBuffer();
  },
};
