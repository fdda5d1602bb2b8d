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
  const spell = JSON.stringify({ format: 1, spells: [{ name: "From a link", nodes: [{ part: "orb" }, ...Array(60).fill({ part: "size", amount: 1 })] }] });
  await page.evaluate((address) => (document.querySelector("iframe").src = address), `${browser.address}#${new URLSearchParams({ spell })}`);
  await page.frameLocator("iframe").locator("#begin").waitFor();
  const frame = page.frames()[1];
  await frame.getByText("play in a tab of its own").waitFor();
  await page.screenshot({ path: `${ROOT}dist/screenshots/framed.png` });
const game = await begin(browser, frame);
  await game.says("Not saved");
  const canvas = () => frame.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]));
  assert.deepEqual(await canvas(), [WIDTH * 1.5, HEIGHT * 1.5]);

  await game.press("to-towers");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("import")]);
  await chooser.setFiles(SAVE);
  await game.says("From a link");
  const isBlocked = (error) => error.includes("The Clipboard API has been blocked");
  // The browser itself logs that it refused this frame the clipboard. Any other error still counts.
  browser.ignores.push(isBlocked);
  await game.press("copy");
  await frame.getByLabel("Copy the text").waitFor();
  await page.keyboard.press("ControlOrMeta+C");
  await game.says("would not let the game copy");
  await page.screenshot({ path: `${ROOT}dist/screenshots/box.png` });
  await frame.getByRole("button", { name: "Close" }).click();
  await game.press("paste");
  await frame.getByLabel("Paste into").waitFor();
  await page.keyboard.press("ControlOrMeta+V");
  const pasted = await frame.inputValue("#text");
  assert.ok(pasted.length > 2000 && JSON.parse(pasted).spells[0].nodes.length === 61, pasted);
  await frame.getByRole("button", { name: "Use this" }).click();
  await game.says("The library had all of it already");
  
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

test("a lack of WebGL 2 gets a message", async (context) => {
  const { page, address } = await openBrowser(context);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await tells(page, "no WebGL 2");
});
