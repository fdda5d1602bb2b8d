// The page's store of saves, in a real browser but without the game: moving in, closing midway, two tabs, and no room.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { onlyIn, openPage } from "./launch.js";
import { ROOT, serveSite } from "./site.js";
import { fillLocalStorage, inDatabase, localKeys, saveAsOlderRelease } from "./storage.js";

const MAIN = `import { openSaves } from "./arrivals.js";
  import "./leaving.js";
  import { flush, saves } from "./saves.js";
  await openSaves();
  Object.assign(window, { flush, saves });`;
const TABS = onlyIn("chromium", "firefox");
const OLD = { "tower-1.json": "one", "tower-1.backup.json": "before one", "tower-2.json": "two", "last-played.txt": "2", "settings.json": "{}" };

/** @param {string} folder */
function scriptsAlone(folder) {
  cpSync(`${ROOT}executor-wasm/page`, folder, { recursive: true });
  // The built page has the scripts' words in it.
  writeFileSync(join(folder, "index.html"), readFileSync(`${ROOT}dist/web/index.html`, "utf8").replaceAll(/release-\w+\//g, ""));
  writeFileSync(join(folder, "main.js"), MAIN);
}

/** `other` runs none of the game's scripts, as a tab of an older release does not. */
async function openOrigin(context) {
  const [site, other] = [await serveSite(context, scriptsAlone), await openPage(context, {})];
  await other.goto(site.blank);
  async function openTab(firstScript = () => {}) {
    const tab = await other.context().newPage();
    await tab.addInitScript(firstScript);
    await tab.goto(site.game);
    await tab.waitForFunction(() => window.saves, null, { polling: 20 });
    return tab;
  }
  return { other, openTab };
}

const write = (tab, texts) => tab.evaluate((texts) => Object.entries(texts).forEach(([name, text]) => saves.writeText(name, text)), texts);
const save = (tab, texts) => write(tab, texts).then(() => tab.evaluate(() => flush()));
const seenBy = (tab) => tab.evaluate(() => Object.fromEntries(saves.textNames().filter((name) => !name.startsWith("receipt/")).map((name) => [name, saves.readText(name)])));
const failureOf = (tab) => tab.evaluate(() => saves.storageFailure());
const hearNoOtherTab = () => void (window.BroadcastChannel = class { postMessage() {} });

/** Keeps every other transaction waiting, until `window.isBusy` is cleared. */
function occupyDatabase(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("marginalia-saves");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("texts", "readwrite").objectStore("texts");
    const spin = () => window.isBusy && (store.count().onsuccess = spin);
    window.isBusy = true;
    await new Promise((resolve) => (store.count().onsuccess = () => resolve(spin())));
  });
}

/** Closes a tab as a player does, and returns whether the browser asked first. The answer is then to stay. */
async function asksBeforeClosing(tab) {
  // A browser asks only on a page that has been used.
  await tab.mouse.click(1, 1);
  const outcome = new Promise((resolve) => {
    tab.once("close", () => resolve(false));
    tab.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(true)));
  });
  await tab.close({ runBeforeUnload: true });
  return outcome;
}

test("a full local storage is moved whole, another game's is left, and there is then room for more", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  const old = { "last-played.txt": "40", "played.json": '{"40":29000000}', "settings.json": "{}", "tower-deleted.json": "Жар-птица" };
  for (let slot = 1; slot <= 63; slot++) {
    for (const name of [`tower-${slot}.json`, `tower-${slot}.backup.json`]) old[name] = name.padEnd(40_000);
  }
  await saveAsOlderRelease(other, old);
  await fillLocalStorage(other);
  const tab = await openTab();
  assert.deepEqual(await inDatabase(tab), old);
  assert.deepEqual(await localKeys(tab), ["another game"]);

  await save(tab, { "tower-64.json": "x".repeat(8_000_000) });
  assert.equal((await inDatabase(tab))["tower-64.json"].length, 8_000_000);
});

test("a move that is cut off before the database has it all leaves local storage whole", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  await saveAsOlderRelease(other, OLD);
  const cut = await openTab(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, name) {
      put.call(this, text, name).onsuccess = () => name === "tower-2.json" && this.transaction.abort();
    };
    Storage.prototype.setItem = () => {};
  });
  assert.deepEqual(await inDatabase(cut), {});
  assert.deepEqual(await seenBy(cut), OLD);
  await cut.close();
  assert.deepEqual(await inDatabase(await openTab()), OLD);
});

test("a move that is cut off while local storage is emptied brings nothing twice", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  await saveAsOlderRelease(other, OLD);
  const cut = await openTab(() => {
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      if (key.includes("backup")) removeItem.call(this, key);
    };
  });
  await save(cut, { "tower-1.json": "played on", "tower-2.json": null });
  const left = await inDatabase(cut);
  await cut.close();
  const tab = await openTab();
  assert.deepEqual(await inDatabase(tab), left);
  assert.deepEqual(await localKeys(tab), []);
});

test("two tabs that open together move each tower once", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  await (await openTab()).close();
  await saveAsOlderRelease(other, OLD);
  await occupyDatabase(other);
  const countOpenings = () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      localStorage.setItem(`waiting ${(window.name ||= Math.random())}`, "");
      return open.apply(this, given);
    };
  };
  const opening = Promise.all([openTab(countOpenings), openTab(countOpenings)]);
  await other.waitForFunction(() => Object.keys(localStorage).filter((key) => key.startsWith("waiting")).length === 2, null, { polling: 20 });
  await other.evaluate(() => (window.isBusy = false));
  for (const tab of await opening) assert.deepEqual(await seenBy(tab), OLD);
  assert.deepEqual(await inDatabase(other), OLD);
});

test("what a tab of an older release saves after the move comes as another tower", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  await saveAsOlderRelease(other, { ...OLD, "last-played.txt": "1", "played.json": '{"1":10,"2":20}' });
  await openTab();
  // It finds its slot empty, and takes the first.
  await saveAsOlderRelease(other, { "tower-1.json": "two, played on", "last-played.txt": "1", "played.json": '{"1":30}' });
  const all = { ...OLD, "tower-3.json": "two, played on", "last-played.txt": "3", "played.json": '{"1":10,"2":20,"3":30}' };
  assert.deepEqual(await inDatabase(await openTab()), all);
  assert.deepEqual(await inDatabase(await openTab()), all);
});

test("a tab sees what another saves", TABS, async (context) => {
  const { openTab } = await openOrigin(context);
  const [one, other] = [await openTab(), await openTab()];
  await save(one, { "tower-1.json": "one" });
  await other.waitForFunction(() => saves.readText("tower-1.json") === "one");
});

test("the second of two tabs to save goes on in a copy, and cannot delete what it has not seen", TABS, async (context) => {
  const { other, openTab } = await openOrigin(context);
  await saveAsOlderRelease(other, OLD);
  const [first, second] = [await openTab(), await openTab(hearNoOtherTab)];
  const firsts = { "tower-1.json": "first's", "tower-1.backup.json": "one", "tower-2.json": "first's two", "tower-3.json": "first's new" };
  await save(first, firsts);
  await save(second, { "tower-1.json": "second's", "tower-1.backup.json": "one", "last-played.txt": "1", "tower-2.json": null, "tower-3.json": "second's new" });
  const seconds = { "tower-4.json": "second's", "tower-4.backup.json": "one", "last-played.txt": "4", "tower-5.json": "second's new", "played.json": "{}" };
  assert.deepEqual(await inDatabase(other), { ...OLD, ...firsts, ...seconds });
  assert.deepEqual(await second.evaluate(() => [saves.takeMovedSlot(), saves.takeMovedSlot()]), [[1, 4], [3, 5]]);
});

test("a save that is still on its way when the tab is closed is there at the next visit", onlyIn("chromium"), async (context) => {
  const { other, openTab } = await openOrigin(context);
  await saveAsOlderRelease(other, OLD);
  const tab = await openTab();
  await occupyDatabase(other);
  await write(tab, { "tower-1.json": "last but one" });
  await write(tab, { "tower-1.json": "last" });
  assert.equal(await asksBeforeClosing(tab), false);
  await other.evaluate(() => (window.isBusy = false));
  assert.deepEqual(await inDatabase(other), OLD);
  const next = await openTab();
  assert.deepEqual(await inDatabase(next), { ...OLD, "tower-1.json": "last" });
  assert.deepEqual(await localKeys(next), []);
});

test("with local storage full too, closing asks until the save has arrived", onlyIn("chromium"), async (context) => {
  const { other, openTab } = await openOrigin(context);
  const tab = await openTab();
  await fillLocalStorage(tab);
  await occupyDatabase(other);
  await write(tab, { "tower-1.json": "one" });
  assert.equal(await asksBeforeClosing(tab), true);
  await other.evaluate(() => (window.isBusy = false));
  await tab.evaluate(() => flush());
  assert.equal(await asksBeforeClosing(tab), false);
});

test("in a full database a save waits, closing asks, and deleting a tower makes room", onlyIn("chromium"), async (context) => {
  const { other, openTab } = await openOrigin(context);
  const devtools = await other.context().newCDPSession(other);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(other.url()).origin, quotaSize: 2_800_000 });
  const [one, two, three] = [0, 0, 0].map(() => randomBytes(750_000).toString("base64"));
  const tab = await openTab();
  await save(tab, { "tower-1.json": one, "tower-2.json": two });
  await save(tab, { "tower-3.json": three });
  assert.equal(await failureOf(tab), "the browser's storage is full");
  assert.equal(await asksBeforeClosing(tab), true);

  await save(tab, { "tower-deleted.json": one, "tower-1.json": null });
  await tab.waitForFunction(() => !saves.storageFailure());
  assert.deepEqual(Object.keys(await inDatabase(tab)), ["tower-2.json", "tower-3.json"]);
});
