// The first walk, with a real keyboard and mouse in a real browser. 

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, HEIGHT, openBrowser, WIDTH } from "./browser.js";
import { onlyIn } from "./launch.js";
import { ROOT } from "./site.js";

const SEED = "7";

test("a player draws, casts, shares a spell, reloads, and finds it all as it was", onlyIn("chromium", "firefox"), async (context) => {
  const browser = await openBrowser(context, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = browser;
  const { keyboard, mouse } = page;
  await page.goto(`${browser.address}#seed=${SEED}`);
  let game = await begin(browser);
  /** Moves to a point of the open page, which spans -1 to 1. */
  const point = (x, y) => mouse.move(WIDTH / 2 + (x * 0.476 * HEIGHT) / 2, ((1 - 0.175 - y * 0.476) * HEIGHT) / 2);
  const pageIs = (marks) => game.until(`the page is ${marks}`, (report) => JSON.stringify(report.open_page) === marks);

  await game.litShare("title");
  await keyboard.press("Enter");
  await game.shows("playing");
  await game.ticks(10);
  assert.ok((await game.litShare("room")) > 0.3, "the room is black");

  async function openBook() {
    // A browser gives up the mouse only within seconds of a key, and a slow start outlasts that.
    if (!(await page.evaluate(() => Boolean(document.pointerLockElement)))) {
      await mouse.click(WIDTH / 2, HEIGHT / 2);
      await page.waitForFunction(() => document.pointerLockElement);
    }
    await keyboard.down("KeyW");
    await game.until("the wizard is at the lectern", (report) => report.player.position[2] > -1.9);
    await keyboard.up("KeyW");
    for (let y = HEIGHT / 2; (await game.ticks(2)).looked_at !== "Spellbook"; y += 20) {
      assert.ok(y < HEIGHT * 3, "no book came under the crosshair");
      await mouse.move(WIDTH / 2, y);
    }
    await keyboard.press("KeyE");
  }

  await openBook();
  await pageIs("[]");
  await game.ticks(45);

  for (const [key, x, y] of [["KeyZ", -0.5, 0.5], ["KeyX", 0.5, 0], ["KeyC", 0, -0.5]]) {
    await point(x, y);
    await keyboard.press(key);
  }
  await pageIs("[[0,-0.5,0.5],[1,0.5,0],[2,0,-0.5]]");
  await game.ticks(30);
  await game.litShare("page");
  await mouse.down();
  await point(-0.75, -0.25);
  await mouse.up();
  await point(0.5, 0);
  await mouse.down({ button: "right" });
  await mouse.up({ button: "right" });
  await pageIs("[[0,-0.5,0.5],[2,-0.75,-0.25]]");

  await keyboard.press("KeyE");
  await game.until("the book is in view again", (report) => report.looked_at === "Spellbook");
  await keyboard.press("KeyF");
  const { held_page } = await game.until("the book is in hand", (report) => report.held_page);
  await mouse.down();
  await mouse.up();
  const cast = await game.until("a spell is cast", (report) => report.peak_live_shapes > 0);
  assert.ok((await game.litShare("cast")) > 0.3, "the cast is black");

  const pages = [JSON.stringify(held_page), ...readFileSync(`${ROOT}executor-wasm/test/pages.txt`, "utf8").trim().split("\n")];
  const onDesktop = execFileSync("cargo", ["lab", "read", "--seed", SEED], { cwd: ROOT, input: pages.join("\n") }).toString().trim().split("\n");
  assert.deepEqual(await Promise.all(pages.map((page) => game.call("read_page", page))), onDesktop);
  assert.ok(JSON.parse(onDesktop[0]).parts.every((part) => cast.discoveries.includes(part)));

  // Esc takes the mouse from the page. The click that resumes must win it back, and not cast.
  await page.evaluate(() => document.exitPointerLock());
  await game.shows("paused");
  await game.press("resume");
  await page.waitForFunction(() => document.pointerLockElement);
  assert.ok(!(await game.ticks(30)).widgets.some((widget) => widget[1] === "Look around"));

  await keyboard.press("Tab");
  await game.press("Firework");
  await game.press("copy");
  await game.says("Copied as text");
  
  const spell = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(JSON.parse(spell).spells.map(({ name }) => name), ["Firework", "Sparks"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), spell.replace("Firework", "<b>Rocket"));
  await keyboard.press("Control+V");
  await game.says("<b>Rocket");
  await game.litShare("editor");

  await page.reload();
  game = await begin(browser);
  await game.press("continue");
  await game.shows("playing");
  assert.deepEqual((await game.ticks(5)).discoveries, cast.discoveries);
  await keyboard.press("KeyQ");
  await game.says("As a graph");
  await keyboard.press("Tab");
  await game.says("<b>Rocket");
});
