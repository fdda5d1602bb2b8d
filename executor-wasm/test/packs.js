// The sample pack, and ways to change it and to give it to the game.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { ROOT } from "./site.js";

export const PACK = readFileSync(`${ROOT}tools/lab/tests/formats/pack-1.marginalia`);

/** @param {Record<string, (file: Buffer) => Buffer | string>} changes By path. */
export function changedPack(changes) {
  const files = unzipSync(PACK);
  for (const [path, change] of Object.entries(changes)) files[path] = Buffer.from(change(Buffer.from(files[path])));
  return Buffer.from(zipSync(files));
}

/**
 * @param {import("playwright-core").Page | import("playwright-core").Frame} page
 * @param {Buffer} bytes
 */
export function drop(page, bytes) {
  return page.evaluate(async (data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], "Gnomes.marginalia"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes.toString("base64"));
}

/**
 * The list has the tower, and then the pack's levels.
 * @param {ReturnType<typeof import("./browser.js").follow>} game
 */
export async function playFirstOfPack(game) {
  await game.says("From Gnomes");
  await game.pressInList("play", 1);
}
