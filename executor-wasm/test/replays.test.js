// The desktop's replays, played in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { drop } from "./packs.js";
import { ROOT } from "./site.js";

const FOLDER = `${ROOT}tools/lab/tests/determinism`;
/** Each replay's file, its level's id, and the hash that `lab` gives at its end. */
const STATES = readFileSync(`${FOLDER}/states.txt`, "utf8").trim().split(/\r?\n/).map((line) => line.split(" "));
/** Some seconds more than they take. */
const CHAOS_TICKS = 11_200;

test("the par replays win, and they and three chaotic minutes end with the desktop's hashes", async (context) => {
  const browser = await openBrowser(context);
  await browser.page.goto(browser.address);
  const game = await begin(browser);
  await drop(browser.page, readFileSync(`${FOLDER}/chaos.marginalia`));
  await game.says("Chaos is installed");
  await game.pressInList("play", 1);
  await game.until("the pack's level runs", (state) => state.level === "chaos" && state.screen === "playing");

  const [found, lost] = [[], []];
  for (const [file, level, expected] of STATES) {
    // The chaotic minutes report on their way too, so a hash is not yet their last.
    const isOver = (state) => (level === "chaos" ? state.replay_state === expected || state.tick > CHAOS_TICKS : state.replay_state);
    if ((await game.until("the game runs", () => true)).level !== level) await game.call("travel", level);
    await game.until(`${level} runs`, (state) => state.level === level && state.trial);
    await game.call("watch", readFileSync(ROOT + file, "utf8"));
    let state = await game.until(`${file} begins`, (state) => state.is_replay && !state.replay_state);
    // In stretches, since a long replay outlasts the patience for one wait.
    while (!isOver(state)) {
      const { tick } = state;
      state = await game.until(`${file} goes on`, (state) => isOver(state) || Math.abs(state.tick - tick) > 300);
    }
    found.push([file, level, state.replay_state]);
    if (level !== "chaos" && !state.trial.won) lost.push(file);
  }
  assert.ok(found.length > 40);
  assert.deepEqual(lost, []);
  assert.deepEqual(found, STATES);
});

for (const [id, sample] of [["aim-3", "challenge-1.txt"], ["examination-1", "challenge-1-examination.txt"]]) {
  test(`a desktop's challenge in ${id} is checked, and becomes the mark to beat`, async (context) => {
    const browser = await openBrowser(context);
    const [, mark, code] = readFileSync(`${ROOT}tools/lab/tests/formats/${sample}`, "utf8").match(/Beat my (.*?) in .*(marginalia2\w+)/);
    await browser.page.goto(`${browser.address}#challenge=${code}`);
    const game = await begin(browser, browser.page, "playing");
    await game.says(`Beat your friend's ${mark}.`);
    const { level, trial } = await game.ticks(5);
    assert.deepEqual([level, trial.won, trial.casts], [id, false, 0]);
    assert.ok((await game.litShare(`challenge-${id}`)) > 0.3, "the view has not come back");
    await browser.page.waitForFunction(() => location.hash === "");
  });
}
