// The game on the browser's storage: an older release's towers, two tabs, and closing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, openBrowser, screenshot } from "./browser.js";
import { onlyIn } from "./launch.js";
import { ROOT } from "./site.js";
import { fillLocalStorage, inDatabase, localKeys, saveAsOlderRelease } from "./storage.js";

const sample = (name) => readFileSync(`${ROOT}tools/lab/tests/formats/${name}`, "utf8");

/** Returns where the wizard has got to, at the least. */
async function walk(page, game, key) {
  const { player } = await game.until("the wizard is there", (state) => state.screen === "playing" && state.player && state.tick > 10);
  await page.keyboard.down(key);
  const moved = await game.until("the wizard has walked", (state) => Math.abs(state.player.position[0] - player.position[0]) > 1);
  await page.keyboard.up(key);
  return moved.player.position;
}

test("an older release's full storage is played on, and a reload in mid-step loses nothing", onlyIn("chromium", "firefox"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  await page.goto(site.blank);
  const old = { "tower-64.json": sample("tower-1.json"), "last-played.txt": "64", "settings.json": '{"format": 1, "interface_scale": 0.9}' };
  for (let slot = 1; slot < 64; slot++) old[`tower-${slot}.json`] = sample("tower-2.json");
  await saveAsOlderRelease(page, old);
  await fillLocalStorage(page);
  await page.goto(address);
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
  let game = await begin(browser);
  assert.ok(await page.evaluate(() => window.wasAsked), "persistence was not asked for");
  assert.deepEqual(await inDatabase(page), old);
  assert.deepEqual(await localKeys(page), ["another game"]);

  await game.press("to-towers");
  await game.says("Tower 63");
  await game.litShare("moved-towers");
  await game.press("back");
  await game.press("continue");
  const [x] = await walk(page, game, "KeyD");
  await page.reload();
  game = await begin(browser);
  await game.press("continue");
  // The clock has run behind the title screen, so a count of ticks does not tell that the save has been put back.
  await game.until("the wizard is back", (state) => state.screen === "playing" && state.player?.position[0] < x + 0.1);
  assert.equal((await inDatabase(page))["tower-65.json"], undefined);
});

test("the second of two tabs to save says so, and goes on in a copy", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  // As when both save at the same moment.
  await page.addInitScript(() => void (window.BroadcastChannel = class { postMessage() {} }));
  await page.goto(address);
  const game = await begin(browser);
  await game.press("archmage");
  await walk(page, game, "KeyD");
  await page.keyboard.press("Escape");
  await game.shows("paused");
  while (!(await inDatabase(page))["tower-1.backup.json"]);

  const other = await page.context().newPage();
  await other.goto(address);
  await other.locator("#begin").waitFor();
  await other.evaluate((text) => marginaliaHost.writeText("tower-1.json", text), sample("tower-1.json"));
  while ((await inDatabase(other))["tower-1.json"] !== sample("tower-1.json"));
  await other.close();

  await game.press("resume");
  await game.says("you go on in a copy, tower 2");
  await game.litShare("two-tabs");
  await walk(page, game, "KeyA");
  await page.keyboard.press("Escape");
  await game.shows("paused");
  await game.press("to-title");
  await game.press("to-towers");
  await game.says("Tower 2, where you are");
  const texts = await inDatabase(page);
  assert.equal(texts["tower-1.json"], sample("tower-1.json"));
  assert.equal(texts["tower-3.json"], undefined);
});

test("while the storage refuses, the game says so and leaving asks, and the save is written once it can be", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(address).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(address);
  const game = await begin(browser);
  await game.press("archmage");
  await game.shows("playing");
  await game.says("Not saved: the browser's storage is full");
  await game.litShare("full");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await game.until("the warning goes", ({ widgets }) => !widgets.some((widget) => widget[1].includes("Not saved")));
  assert.ok((await inDatabase(page))["tower-1.json"]);
});

test("Safari is told that the home screen has towers of its own", onlyIn("chromium"), async (context) => {
  const { page, address } = await openBrowser(context, { viewport: { width: 844, height: 390 } });
  await page.addInitScript(() => (navigator.standalone = location.search.includes("installed")));
  await page.goto(address);
  await page.getByText("the game starts afresh").waitFor();
  await page.locator("#begin").waitFor();
  await screenshot(page, "safari-door");
  await page.goto(`${address}&installed`);
  await page.getByText("played in Safari are still there").waitFor();
});
