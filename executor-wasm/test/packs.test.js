// A pack in a browser: dropped, played, and still there after a reload.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { ROOT } from "./site.js";

const PACK = readFileSync(`${ROOT}tools/lab/tests/formats/pack-1.marginalia`);

/** @param {Buffer} bytes */
function drop(page, bytes) {
  return page.evaluate(async (data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], "Gnomes.marginalia"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes.toString("base64"));
}

/** The list has the tower, and then the pack's levels. */
async function playFirstOfPack(page, game) {
  await game.says("From Gnomes");
  const { frame } = await game.until("the game runs", () => true);
  const { widgets } = await game.until("the list is laid out", (state) => state.frame > frame + 2);
  const [x, y] = widgets.filter(([name]) => name === "play").sort((one, other) => one[2][1] - other[2][1])[1][2];
  await page.mouse.click(x + 1, y);
}

test("a dropped pack is finished, and it and its progress outlast a reload", async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  await page.goto(address);
  let game = await begin(browser);
  await drop(page, PACK.subarray(0, 999));
  await game.says("cut short");
  await drop(page, PACK);
  await game.says("Gnomes is installed");
  await playFirstOfPack(page, game);
  await game.until("the first level runs", (state) => state.level === "level-1" && state.screen === "playing" && state.player);
  await game.ticks(5);
  assert.ok((await game.litShare("pack")) > 0.2);

  await page.keyboard.down("KeyS");
  await game.until("the mirror leads on", (state) => state.level === "level-2");
  await page.keyboard.up("KeyS");
  await page.keyboard.down("KeyW");
  await game.says("You have finished");
  await page.keyboard.up("KeyW");
  await page.waitForFunction(() => localStorage.getItem("marginalia/tower-1.json")?.includes('"is_finished":true'));

  await page.reload();
  game = await begin(browser);
  await game.press("to-levels");
  const { frame } = await game.says("Finished");
  await game.until("the pictures have had time to load", (now) => now.frame > frame + 10);
  await game.litShare("levels");
  await game.press("back");
  await game.press("continue");
  await game.until("the wizard is back in the second level", (state) => state.level === "level-2");
});
