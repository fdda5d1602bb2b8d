// The game in another site's sandboxed frame.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { begin, openBrowser, openInFrame, PATIENCE_MS, SANDBOX, screenshot } from "./browser.js";
import { onlyIn } from "./launch.js";
import { changedPack, PACK, playFirstOfPack } from "./packs.js";
import { ROOT } from "./site.js";
import { inDatabase } from "./storage.js";

const SAVE = readFileSync(`${ROOT}tools/lab/tests/formats/tower-1.json`, "utf8");

test("a pack is played, and then its update, which keeps the progress", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  site.host.meddle = ({ url }, response) => url.endsWith("/gnomes") && response.end(PACK);
  let frame = await openInFrame(browser, { src: `${address}#pack=${site.game}gnomes` });
  let game = await begin(browser, frame);
  await frame.getByText("Install a pack of levels").waitFor();
  await game.litShare("frame-1-question");
  await frame.getByRole("button", { name: "Install" }).click();
  await game.says("Gnomes is installed");
  await playFirstOfPack(game);
  await game.until("the first level runs", (state) => state.level === "level-1" && state.screen === "playing" && state.player);
  await game.ticks(5);
  await page.keyboard.down("KeyS");
  await game.until("the mirror leads on", (state) => state.level === "level-2");
  await page.keyboard.up("KeyS");
  await game.ticks(5);
  assert.ok((await game.litShare("frame-2-playing")) > 0.2);
  await page.keyboard.down("KeyW");
  await game.says("You have finished");
  await page.keyboard.up("KeyW");

  const rename = (file) => String(file).replaceAll("The gnome's room", "The gnome's hall");
  const update = changedPack({ "manifest.json": (file) => rename(file).replace('"version": 1', '"version": 2'), "data/scenes/level-2.rgs": rename });
  frame = await openInFrame(browser);
  game = await begin(browser, frame);
  await game.press("to-levels");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("install")]);
  assert.equal(await chooser.element().getAttribute("accept"), null, "an iPhone would grey the file out");
  await chooser.setFiles({ name: "Gnomes.marginalia", mimeType: "application/octet-stream", buffer: update });
  for (const words of ["Gnomes is now version 2", "The gnome's hall", "Finished"]) await game.says(words);
  await game.litShare("frame-3-updated");

  frame = await openInFrame(browser);
  game = await begin(browser, frame);
  await game.press("continue");
  await game.until("the wizard is back in the second level", (state) => state.level === "level-2" && state.screen === "playing" && state.player);
  assert.ok((await game.litShare("frame-4-continued")) > 0.2);
});

test("a phone leaves the typing box by Cancel, Done or Enter", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context, { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  const { page } = browser;
  const frame = await openInFrame(browser);
  await screenshot(page, "frame-phone-door");
  const game = await begin({ ...browser, click: (x, y) => page.touchscreen.tap(x, y) }, frame);
  const tap = (name) => frame.getByRole("button", { name }).tap();
  let kept = "";
  for (const [typed, leave, isTaken] of [["1", () => tap("Cancel"), false], ["22", () => tap("Done"), true], ["333", () => page.keyboard.press("Enter"), true]]) {
    await game.press("seed-box");
    await frame.getByLabel("A seed").waitFor();
    assert.equal(await frame.inputValue("#line"), kept);
    await page.keyboard.insertText(typed);
    await screenshot(page, "frame-phone-typing");
    await leave();
    await frame.getByLabel("A seed").waitFor({ state: "hidden" });
    if (isTaken) kept = typed;
  }
  await game.press("apprentice");
  await game.shows("playing");
  await frame.waitForFunction(() => JSON.parse(marginaliaHost.readText("tower-1.json") ?? "{}").tower?.seed == 333);
});

test("a frame that may neither download nor open a tab says so, and offers the text", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  browser.ignores.push((line) => line.includes("allow-popups"));
  const frame = await openInFrame(browser, { sandbox: SANDBOX.replace("allow-downloads", "") });
  await frame.getByRole("button", { name: "a tab of its own" }).click();
  await frame.getByLabel("Your towers stay here").waitFor();
  assert.equal(await frame.inputValue("#text"), address);
  await screenshot(page, "frame-no-tab");
  await frame.getByRole("button", { name: "Close" }).click();

  await frame.evaluate((text) => marginaliaHost.writeText("tower-1.json", text), SAVE);
  const game = await begin(browser, frame);
  await game.press("to-towers");
  await game.press("export");
  const { widgets } = await game.says("Nothing was exported");
  assert.ok(!widgets.some((widget) => widget[1].startsWith("Exported")));
  assert.equal(await frame.inputValue("#text"), SAVE);
  await game.litShare("frame-no-download");
});

test("a tab of its own gets the frame's towers and packs, once", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, site } = browser;
  const frame = await openInFrame(browser, { sandbox: `${SANDBOX} allow-popups` });
  await frame.evaluate((text) => marginaliaHost.writeText("tower-1.json", text), SAVE);
  await frame.evaluate(() => marginaliaHost.keepPack("gnomes", new Uint8Array([1, 2, 3])));
  while (!(await inDatabase(frame))["tower-1.json"]);
  const apart = await page.context().newPage();
  await apart.goto(`${site.game}offline.js`);
  assert.deepEqual(await apart.evaluate(() => indexedDB.databases()), [], "this browser gives the frame no store of its own");

  async function openOwnTab() {
    const [tab] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("button", { name: "a tab of its own" }).click()]);
    await tab.locator("#begin").waitFor({ timeout: PATIENCE_MS });
    return tab;
  }
  const tab = await openOwnTab();
  assert.deepEqual(await inDatabase(tab), { "tower-1.json": SAVE });
  assert.deepEqual(await tab.evaluate(() => [...marginaliaHost.takeKeptPack("gnomes")]), [1, 2, 3]);
  await tab.evaluate(() => marginaliaHost.writeText("tower-1.json", "played on"));
  await tab.close({ runBeforeUnload: true });
  assert.deepEqual(await inDatabase(await openOwnTab()), { "tower-1.json": "played on" });
});
