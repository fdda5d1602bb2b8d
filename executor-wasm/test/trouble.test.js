// The game where it is least at home.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { begin, follow, HEIGHT, openBrowser, openInFrame, screenshot, WIDTH } from "./browser.js";
import { onlyIn } from "./launch.js";
import { ROOT } from "./site.js";

const SAVE = `${ROOT}tools/lab/tests/formats/tower-1.json`;
const tells = (frame, words) => frame.waitForFunction((words) => document.getElementById("note").textContent.includes(words), words);
const loseGraphics = (frame) => frame.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());

test("in another site's frame, with storage denied, a desktop's tower is imported, played by gamepad and exported", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context, { deviceScaleFactor: 1.5 });
  const { page } = browser;
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    Object.setPrototypeOf(Object.assign(window, { pad }).pad, Gamepad.prototype);
    navigator.getGamepads = () => [pad];
  });
  const spell = JSON.stringify({ format: 1, spells: [{ name: "From a link", nodes: [{ part: "orb" }, ...Array(60).fill({ part: "size", amount: 1 })] }] });
  const frame = await openInFrame(browser, { src: `${browser.address}#${new URLSearchParams({ spell })}` });
  await frame.getByText("play in a tab of its own").waitFor();
  await screenshot(page, "framed");
  const game = await begin(browser, frame);
  await game.says("Not saved");
  const canvas = () => frame.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]));
  assert.deepEqual(await canvas(), [WIDTH * 1.5, HEIGHT * 1.5]);

  await game.press("to-towers");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("import")]);
  await chooser.setFiles(SAVE);
  await game.says("From a link");
  await frame.waitForFunction(() => !document.pointerLockElement);
  // The browser itself logs that it refused this frame the clipboard. Any other error still counts.
  browser.ignores.push((error) => error.includes("The Clipboard API has been blocked"));
  await game.press("copy");
  await game.until("the refusal shows", ({ widgets }) => {
    assert.ok(!widgets.some((widget) => widget[1].includes("Copied")));
    return widgets.some((widget) => widget[1].includes("would not let the game copy"));
  });
  await page.keyboard.press("ControlOrMeta+C");
  await game.litShare("box");
  await frame.getByRole("button", { name: "Close" }).click();
  await game.press("paste");
  await frame.getByLabel("Paste into").waitFor();
  await page.keyboard.press("ControlOrMeta+V");
  const pasted = await frame.inputValue("#text");
  assert.ok(pasted.length > 2000 && JSON.parse(pasted).spells[0].nodes.length === 61, pasted);
  await frame.getByRole("button", { name: "Use this" }).click();
  await game.says("The library had all of it already");

  // The frame's address would die with the next upload.
  await game.press("Copy a code");
  await frame.getByLabel("Copy the text").waitFor();
  assert.match(await frame.inputValue("#text"), /^marginalia1[a-z2-7]{50,700}$/);
  await frame.getByRole("button", { name: "Close" }).click();
  await game.press("resume");

  const { player } = await game.shows("playing");
  await frame.evaluate(() => (window.pad.axes[1] = -1));
  await game.until("the stick walks", (now) => now.player.position[2] > player.position[2] + 0.3);
  await frame.evaluate(() => ((window.pad.axes[1] = 0), (window.pad.buttons[7] = { pressed: true, value: 1 })));
  await game.until("the trigger casts", (now) => now.peak_live_shapes > 0);
  await frame.evaluate(() => (window.pad.buttons[9] = { pressed: true, value: 1 }));
  await game.shows("paused");
  await game.litShare("denied");

  const [download] = await Promise.all([page.waitForEvent("download"), game.press("export")]);
  const [exported, imported] = [await download.path(), SAVE].map((file) => JSON.parse(readFileSync(file, "utf8")).tower);
  assert.deepEqual([exported.seed, exported.books, exported.library.slice(0, -2)], [imported.seed, imported.books, imported.library]);
  // The link took the canvas, and the save's draft was put aside.
  assert.deepEqual(exported.library.slice(-2).map(({ name }) => name), ["Firework draft", "From a link"]);

  await page.setViewportSize({ width: 500, height: 300 });
  await frame.waitForFunction(() => document.querySelector("canvas").width === 750);
  const [rescued] = await Promise.all([page.waitForEvent("download"), loseGraphics(frame)]);
  await tells(frame, "the browser was asked to download it");
  assert.equal(JSON.parse(readFileSync(await rescued.path(), "utf8")).tower.seed, imported.seed);
});

test("in a frame, links name the public address, and Ctrl+V needs no leave", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, site } = browser;
  const index = join(site.host.folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace(/("public-address" content=)"[^"]*"/, '$1"https://example.org/game"'));
  const frame = await openInFrame(browser);
  await frame.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  const game = await begin(browser, frame);
  await game.press("archmage");
  await game.shows("playing");
  await game.ticks(5);
  await page.keyboard.press("Tab");
  await game.press("Firework");
  await game.press("Copy a link");
  await frame.getByLabel("Copy the text").waitFor();
  assert.match(await frame.inputValue("#text"), /^https:\/\/example.org\/game#spell=marginalia1[a-z2-7]+$/);
  await page.keyboard.press("ControlOrMeta+C");
  await frame.getByRole("button", { name: "Close" }).click();
  await game.press("new");
  await game.press("Search");
  await game.until("the box has the keys", ((from) => (state) => state.frame > (from ??= state.frame) + 2)());
  await page.keyboard.press("ControlOrMeta+V");
  await game.says("The library had all of it already");
});

test("when the graphics are lost the tower is saved, and the game goes on from there", async (context) => {
  const browser = await openBrowser(context);
  const { page } = browser;
  await page.goto(browser.address);
  const game = await begin(browser);
  await game.press("archmage");
  await game.shows("playing");
  const { player } = await game.until("the wizard is there", (state) => state.player && state.glyphs > 3);
  await page.keyboard.down("KeyD");
  const moved = await game.until("the wizard has walked", (state) => state.player.position[0] < player.position[0] - 1);
  await loseGraphics(page);
  await tells(page, "took the graphics away from the game. Your tower is saved.");
  await page.keyboard.up("KeyD");
  await screenshot(page, "lost");
  await page.evaluate(() => (window.isOld = true));
  await page.click("#begin");
  while (await page.evaluate(() => window.isOld || !document.querySelector("canvas")).catch(() => true));
  const resumed = await follow(browser).until("the wizard is back", (state) => state.screen === "playing" && state.tick > 10 && state.player);
  assert.ok(resumed.player.position[0] < moved.player.position[0] + 0.1, JSON.stringify(resumed.player));
});

test("a lack of WebGL 2 gets a message", onlyIn("chromium", "firefox"), async (context) => {
  const { page, address } = await openBrowser(context);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await tells(page, "no WebGL 2");
});
