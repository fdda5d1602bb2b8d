// What WebGL draws differently from the desktop's OpenGL.
import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { begin, hideExtensions, openBrowser } from "./browser.js";
import { onlyIn } from "./launch.js";
import { changedPack, drop } from "./packs.js";

/** No other texture is this wide. */
const SIDE = 37;

/**
 * A model with a plain grey PNG in place of its first image.
 * @param {Buffer} glb
 * @param {{ colorType: number, bitDepth: number }} format
 */
function withGreyImage(glb, format) {
  const samples = format.bitDepth === 16 ? new Uint16Array(SIDE * SIDE * 4).fill(0x9999) : new Uint8Array(SIDE * SIDE * 4).fill(0x99);
  for (let alpha = 3; alpha < samples.length; alpha += 4) samples[alpha] = 0xffff;
  const png = PNG.sync.write({ width: SIDE, height: SIDE, data: Buffer.from(samples.buffer) }, format);
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const { images, bufferViews } = JSON.parse(glb.subarray(20, jsonEnd).toString());
  // A PNG's reader stops at its end, so the rest of the old one can stay.
  const { byteOffset = 0, byteLength } = bufferViews[images[0].bufferView];
  assert.ok(png.length <= byteLength);
  png.copy(glb, jsonEnd + 8 + byteOffset);
  return glb;
}

function noteUploads(side) {
  const { texImage2D } = WebGL2RenderingContext.prototype;
  window.uploads = [];
  WebGL2RenderingContext.prototype.texImage2D = function (...given) {
    const [, , format, width] = given;
    texImage2D.apply(this, given);
    if (width === side) window.uploads.push(format === this.RGB8 ? Array.from(given[8].subarray(0, 3)) : `format ${format}`);
  };
}

test("High quality is lit where floats cannot be filtered", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context, { viewport: { width: 480, height: 300 } });
  await browser.page.addInitScript(hideExtensions, "OES_texture_float_linear");
  await browser.page.goto(`${browser.site.game}?observe&quality=high&level=data/trials/2-clockwork/clockwork-1.rgs`);
  const game = await begin(browser, browser.page, "playing");
  await game.ticks(10);
  const lit = await game.litShare("high-without-float-filtering", [0, 0.3, 1, 0.8]);
  assert.ok(lit > 0.8, String(lit));
});

test("a pack's grey and 16-bit images reach the graphics card as plain colour", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page } = browser;
  await page.addInitScript(noteUploads, SIDE);
  await page.goto(browser.address);
  const game = await begin(browser);
  const packWith = (version, format) =>
    changedPack({
      "manifest.json": (file) => String(file).replace('"version": 1', `"version": ${version}`),
      "data/props/garden-gnome.model.glb": (glb) => withGreyImage(glb, format),
    });
  await drop(page, packWith(1, { colorType: 0, bitDepth: 8 }));
  await game.says("From Gnomes");
  await game.pressInList("play", 2);
  await page.waitForFunction(() => window.uploads.length > 0);
  await game.litShare("grey-png");
  assert.deepEqual(await page.evaluate(() => window.uploads.pop()), [0x99, 0x99, 0x99]);

  await page.evaluate(() => (window.uploads = []));
  await drop(page, packWith(2, { colorType: 2, bitDepth: 16 }));
  await game.says("Gnomes is now");
  await game.press("back");
  await game.press("resume");
  await page.waitForFunction(() => window.uploads.length > 0);
  await game.litShare("16-bit-png");
  assert.deepEqual(await page.evaluate(() => window.uploads.pop()), [0x99, 0x99, 0x99]);
});
