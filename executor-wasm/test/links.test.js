// Links as people really use them, and sound through slow frames.
import assert from "node:assert/strict";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { onlyIn } from "./launch.js";

const linkTo = (name) => `#${new URLSearchParams({ spell: JSON.stringify({ format: 1, spells: [{ name, nodes: [{ part: "orb" }] }] }) })}`;

test("a link survives a full stop and a reload on the title, and works in a running tab", async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  await page.goto(`${address}${linkTo("First gift")}&seed=7.`);
  let game = await begin(browser);
  await game.says("A spell came with the link");
  await page.reload();
  game = await begin(browser);
  await game.press("archmage");
  await game.says("First gift");

  // The same link twice, as the address bar has been cleared of it.
  for (const words of ["Second gift", "The library had all of it already"]) {
    await page.waitForFunction(() => location.hash === "");
    await page.evaluate((hash) => (location.hash = hash), `${linkTo("Second gift")}.`);
    await game.says(words);
  }
});

test("sound has no gap while frames take 120 ms", onlyIn("chromium"), async (context) => {
  const { page, address } = await openBrowser(context);
  await page.goto(address);
  await page.locator("#begin").waitFor();
  const gaps = await page.evaluate(async () => {
    const audio = new AudioContext();
    await audio.resume();
    const buffer = audio.createBuffer(2, 2052, 44100);
    const gaps = [];
    let next = audio.currentTime;
    // As the engine's output does it: two buffers, each filled again when it has played.
    function fill() {
      gaps.push(Math.max(audio.currentTime - next, 0));
      const source = Object.assign(audio.createBufferSource(), { buffer, onended: fill });
      const start = Math.max(next, audio.currentTime);
      source.connect(audio.destination);
      source.start(start);
      next = start + buffer.duration;
    }
    fill();
    fill();
    while (gaps.length < 100) {
      for (const end = audio.currentTime + 0.12; audio.currentTime < end; );
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return gaps.slice(20);
  });
  // A busy machine may stall once for longer than any frame before it. With no queue, every frame is a gap.
  assert.ok(gaps.filter((gap) => gap > 0).length <= 2, String(gaps));
});
