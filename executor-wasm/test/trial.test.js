// A trial, the proving glass and a clip, with a real keyboard and mouse.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { BROWSER } from "./launch.js";
import { drop } from "./packs.js";
import { ROOT } from "./site.js";

/** WebKitGTK's driver cannot click once the mouse is locked, and has no touch, so the page makes the finger's events. */
async function castByFinger(page, game) {
  const tap = (at) =>
    page.evaluate(([clientX, clientY]) => {
      for (const type of ["pointerdown", "pointerup"]) {
        document.querySelector("canvas").dispatchEvent(new PointerEvent(type, { pointerType: "touch", pointerId: 5, clientX, clientY }));
      }
    }, at);
  await tap([400, 200]);
  // Locking the mouse may have turned the view.
  await tap(await game.find("restart"));
  await game.ticks(10);
  await tap(await game.find("cast"));
}

/** Opens the spell editor, and chains parts by their names. */
async function wire(page, game, names) {
  await game.ticks(5);
  await page.keyboard.press("Tab");
  await game.shows("editor");
  for (const name of names) {
    await game.press("Search");
    await page.keyboard.type(name);
    await game.says(`${name}: `);
    await page.keyboard.press("Enter");
    await game.until(`${name} is on the canvas`, (state) => state.widgets.some((widget) => widget[1] === "Search"));
  }
}

async function castAndWin(page, game) {
  await page.keyboard.press("Tab");
  await game.shows("playing");
  for (let tries = 0; !(await game.ticks(25)).trial.casts; tries++) {
    assert.ok(tries < 10, "nothing was cast");
    await (BROWSER === "webkit" ? castByFinger(page, game) : page.mouse.down().then(() => page.mouse.up()));
  }
  await game.says("Save a clip");
}

test("a designer's trial, with a platform and an animated model of glass, is drawn and won", async (context) => {
  const browser = await openBrowser(context);
  const { page } = browser;
  await page.goto(browser.address);
  const game = await begin(browser);
  await drop(page, readFileSync(`${ROOT}tools/lab/tests/formats/pack-2-fish.marginalia`));
  await game.says("From Mind the Fish");
  await game.pressInList("play", 1);
  await game.until("the trial runs", (state) => state.screen === "playing" && state.trial);
  await game.ticks(30);
  assert.ok((await game.litShare("fish", [0.48, 0.55, 0.52, 0.72])) > 0.8, "the bowl is dark");
  await wire(page, game, ["Beam"]);
  await castAndWin(page, game);
});

test("a spell is wired beside the glass, wins a trial, and is downloaded as a clip", async (context) => {
  const browser = await openBrowser(context);
  const { page } = browser;
  await page.goto(`${browser.address}&level=data/trials/2-clockwork/clockwork-1.rgs`);
  const game = await begin(browser, page, "playing");
  await wire(page, game, ["Orb", "On hit", "Explosion"]);
  await game.says("Ink: 3");
  // Its first scenes were never drawn, so this is a later one's picture.
  assert.ok((await game.litShare("glass", [0.76, 0.78, 0.95, 0.92])) > 0.3, "the glass is dark");

  await game.draw(true);
  await castAndWin(page, game);
  await game.litShare("won");
  // Only Chromium's driver tells of a download, so the page's file is read too.
  await page.evaluate(() => {
    const link = URL.createObjectURL;
    URL.createObjectURL = (file) => link((window.clip = file));
    });
  if (BROWSER !== "chromium") await page.evaluate(() => void (HTMLAnchorElement.prototype.click = () => {}));
  const download = BROWSER === "chromium" && page.waitForEvent("download");
  await game.press("clip");
  await page.waitForFunction(() => window.clip);
  if (download) await (await download).saveAs(`${ROOT}dist/screenshots/clip.gif`);
  const [start, size] = await page.evaluate(async () => [await window.clip.slice(0, 6).text(), window.clip.size]);
  assert.ok(start === "GIF89a" && size > 50_000 && size < 8_000_000, `${start} ${size}`);
});
