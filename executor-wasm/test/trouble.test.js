// The game where it is least at home.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, HEIGHT, openBrowser, WIDTH } from "./browser.js";
import { ROOT } from "./site.js";

const SAVE = `${ROOT}tools/lab/tests/formats/tower-1.json`;
const tells = (frame, words) => frame.locator("#note", { hasText: words }).waitFor();

test("in another site's frame, with storage denied, a desktop's tower is imported, played by gamepad and exported", async (context) => {
  const browser = await openBrowser(context, { deviceScaleFactor: 1.5 });
  const { page } = browser;
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    Object.setPrototypeOf(Object.assign(window, { pad }).pad, Gamepad.prototype);
    navigator.getGamepads = () => [pad];
  });
  await page.goto(browser.site.framed);
  const spell = JSON.stringify({ format: 1, spells: [{ name: "From a link", nodes: [{ part: "orb" }] }] });
  await page.evaluate((address) => (document.querySelector("iframe").src = address), `${browser.address}#${new URLSearchParams({ spell })}`);
  await page.frameLocator("iframe").locator("#begin").waitFor();
  const frame = page.frames()[1];
  const game = await begin(browser, frame);
  await game.says("Not saved");
  const canvas = () => frame.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]));
  assert.deepEqual(await canvas(), [WIDTH * 1.5, HEIGHT * 1.5]);

  await game.press("to-towers");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("import")]);
  await chooser.setFiles(SAVE);
  await game.says("From a link");
  const [box] = await Promise.all([page.waitForEvent("dialog").then(async (box) => (await box.accept(), box)), game.press("copy")]);
  assert.equal(JSON.parse(box.defaultValue()).spells[0].name, "From a link");
  // The browser itself logs that it refused this frame the clipboard. Any other error still counts.
  browser.errors.push(...browser.errors.splice(0).filter((error) => !error.includes("The Clipboard API has been blocked")));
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
  await frame.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await tells(frame, /took the graphics away/);
});

test("a missing file and a lack of WebGL 2 each get a message", async (context) => {
  const { page, address } = await openBrowser(context);
  await page.route("**/crate.glb", (route) => route.fulfill({ status: 404 }));
  await page.goto(address);
  await tells(page, "data/models/crate.glb is missing");
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await tells(page, "no WebGL 2");
});
