// Walks and casts for ten minutes, and prints the size of the wasm heap each minute. `npm run heap` runs it; CI does not.
import assert from "node:assert/strict";
import test from "node:test";
import { begin, HEIGHT, openBrowser } from "./browser.js";

const MINUTES = Number(process.env.MINUTES ?? 10);
// Another language also holds its messages and its letters.
const MOST_MEGABYTES = process.env.LOCALE ? 150 : 140;

test("the heap keeps to its budget, and grows by under a tenth after minute 2", async (context) => {
  const browser = await openBrowser(context, { isMobile: Boolean(process.env.PHONE), locale: process.env.LOCALE });
  const { page } = browser;
  await page.goto(`${browser.address}#seed=7`);
  const game = await begin(browser);
  await game.press("archmage");
  await game.shows("playing");
  const megabytes = () =>
    page.evaluate(async () => {
      const game = await import(document.querySelector("script[src]").src.replace("main.js", "game.js"));
      return (await game.default()).memory.buffer.byteLength / 1e6;
    });

  const [began, sizes] = [Date.now(), []];
  for (let cast = 0; sizes.length <= MINUTES; cast++) {
    await page.keyboard.down("KeyW");
    await page.keyboard.press(`Digit${(cast % 9) + 1}`);
    await page.mouse.move((cast % 4) * 150, HEIGHT / 2);
    await page.mouse.down();
    const { death, tick } = await game.ticks(30);
    await page.mouse.up();
    await page.keyboard.up("KeyW");
    if (death) await page.keyboard.press("Enter");
    if (Date.now() - began >= sizes.length * 60_000) {
      sizes.push(await megabytes());
      console.log(`minute ${sizes.length - 1}: ${sizes.at(-1).toFixed(1)} MB, tick ${tick}, cast ${cast}`);
    }
  }
  assert.ok(sizes[MINUTES] < Math.min(MOST_MEGABYTES, sizes[2] * 1.1));
});
