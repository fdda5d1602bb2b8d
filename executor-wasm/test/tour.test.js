// One tower through each kind of level, with a real keyboard and mouse.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, HEIGHT, openBrowser, WIDTH } from "./browser.js";
import { onlyIn } from "./launch.js";
import { ROOT } from "./site.js";

const read = (file) => readFileSync(`${ROOT}${file}`, "utf8");

test("a riddle is charted and solved, a challenge's examination is passed, and a level is built", onlyIn("chromium", "firefox"), async (context) => {
  const browser = await openBrowser(context, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = browser;
  const { keyboard, mouse } = page;
  await page.goto(browser.address);
  const game = await begin(browser);
  const follow = (link) => page.evaluate((hash) => (location.hash = hash), link);
  async function castUntilWon() {
    await game.shows("playing");
    // The first click may only win the mouse back.
    for (let tries = 0; !(await game.ticks(30)).trial.won && tries < 2; tries++) await mouse.down().then(() => mouse.up());
    await game.shows("scores");
  }
  async function pasteSpell(nodes) {
    await keyboard.press("Tab");
    await game.shows("editor");
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ format: 1, spells: [{ name: "Pasted", nodes }] }));
    await keyboard.press("Control+V");
    await game.says(`Ink: ${nodes.length}`);
    await keyboard.press("Tab");
  }
  await game.press("archmage");
  await game.shows("playing");

  await follow("riddle=2025-03-02");
  await game.until("the book is handed over", (state) => state.level === "day-2025-03-02" && state.held_page);
  await game.ticks(5);
  await keyboard.press("KeyE");
  await game.ticks(45);
  // As `lab riddle --date 2025-03-02` prints it.
  for (const [nth, [key, x, y]] of [["KeyX", -0.25, -1], ["KeyC", 1, 0.75], ["KeyZ", 0, -0.25]].entries()) {
    await mouse.move(WIDTH / 2 + (x * 0.476 * HEIGHT) / 2, ((1 - 0.175 - y * 0.476) * HEIGHT) / 2);
    await keyboard.press(key);
    await game.until("the mark is drawn", (state) => state.open_page?.length > nth);
  }
  await game.says("Ember's chart");
  await game.litShare("tour-page");
  await keyboard.press("KeyE");
  await game.ticks(45);
  await castUntilWon();
  await game.litShare("tour-riddle");

  await follow(`challenge=${read("tools/lab/tests/formats/challenge-1-examination.txt").match(/marginalia2\w+/)[0]}`);
  await game.says("Beat your friend's");
  await game.ticks(5);
  await pasteSpell(JSON.parse(read("data/trials/5-examinations/examination-01.ink.replay")).spells[0].nodes);
  await castUntilWon();
  assert.deepEqual((await game.ticks(0)).trial.layouts, Array(5).fill(true));
  await game.litShare("tour-examination");

  await game.press("resume");
  await game.ticks(5);
  await keyboard.press("Escape");
  for (const button of ["build", "Hall", "Gong"]) await game.press(button);
  await game.says("Click where");
  // Straight ahead of the start.
  await mouse.click(WIDTH / 2 + HEIGHT * 0.08, HEIGHT * 0.57);
  await game.says("Press Play");
  await game.litShare("tour-building");
  await game.press("play");
  await game.shows("playing");
  await game.ticks(5);
  await pasteSpell([{ part: "orb" }]);
  await castUntilWon();
  for (const button of ["next", "share", "title-box"]) await game.press(button);
  await keyboard.type("Gong");
  for (const button of ["done", "share"]) await game.press(button);
  await game.says("Copied a link");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /#blueprint=marginalia3/);
});
