// The download: what comes first, on a bad connection, a second time, offline, and after an update.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { begin, openBrowser, PATIENCE_MS } from "./browser.js";
import { onlyIn } from "./launch.js";

const bundlesOf = (site) => JSON.parse(readFileSync(join(site.host.folder, "index.html"), "utf8").match(/type="application\/json">(.*?)</)[1]);
const keptBy = (page) => page.evaluate(async () => (await (await caches.open("marginalia")).keys()).map(({ url }) => url));

test("a failed request is tried again, and then named", async (context) => {
  const { page, address, site } = await openBrowser(context);
  const bundle = bundlesOf(site).first[1].name;
  const whole = readFileSync(join(site.host.folder, bundle));
  site.host.meddle = (request, response) => request.url.endsWith(bundle) && response.writeHead(404).end();
  await page.goto(address);
  await page.waitForFunction((words) => document.getElementById("note").textContent.includes(words), `the file ${bundle} was refused (status 404)`);

  const answers = [whole.subarray(0, -2000), "<p>No such page"];
  site.host.meddle = (request, response) => request.url.endsWith(bundle) && answers.length > 0 && response.end(answers.shift());
  await page.reload();
  await page.waitForFunction(() => document.getElementById("begin").textContent === "Begin" && document.getElementById("progress").hidden);
  assert.equal(answers.length, 0);
});

test("the tower is played after ten requests, and the sounds and the trials follow", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  const isLater = (url) => bundlesOf(site).later.some(({ name }) => url.endsWith(name));
  site.host.meddle = (request, response) => isLater(request.url) && response.writeHead(503).end();
  // The browser logs each refusal.
  browser.ignores.push((line) => line.includes("503"));
  await page.goto(address);
  await page.evaluate(() => {
    const copy = AudioBuffer.prototype.copyToChannel;
    AudioBuffer.prototype.copyToChannel = function (samples, side) {
      window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest ?? 0);
      copy.call(this, samples, side);
    };
  });
  const game = await begin(browser);
  const first = site.host.asked.filter((url) => !isLater(url));
  assert.ok(first.length <= 10, String(first));
  await game.says("was refused (status 503)");
  await game.press("apprentice");
  await game.shows("playing");
  await game.ticks(60);
  assert.equal(await page.evaluate(() => window.loudest), 0);

  site.host.meddle = () => false;
  await page.waitForFunction(() => window.loudest > 0.005);
  await page.evaluate(() => document.exitPointerLock());
  await game.press("to-levels");
  await game.says("Aim 1: Round the Bend");
  await game.pressInList("play", 2);
  await game.until("the trial runs", (state) => state.level === "aim-1" && state.trial);
});

test("a second visit asks only for the page, a third works offline, and an update replaces what was kept", onlyIn("chromium", "firefox"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  const visit = async () => {
    site.host.asked.length = 0;
    await page.goto("about:blank");
    await page.goto(address);
    await begin(browser);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    // The browser looks for a new worker, and at the home screen's icon, when it likes.
    return site.host.asked.filter((url) => !/offline.js|icon.png|manifest.json/.test(url));
  };
  await visit();
  assert.deepEqual(await visit(), ["/a%20game/?observe&quality=low"]);

  site.host.meddle = (request) => request.socket.destroy();
  await visit();

  site.host.meddle = () => false;
  const inSite = (name) => join(site.host.folder, name);
  const release = readdirSync(site.host.folder).find((name) => name.startsWith("release-"));
  cpSync(inSite(release), inSite("release-2"), { recursive: true });
  rmSync(inSite(release), { recursive: true });
  writeFileSync(inSite("index.html"), readFileSync(inSite("index.html"), "utf8").replaceAll(release, "release-2"));
  const asked = await visit();
  assert.ok(asked.includes("/a%20game/release-2/game.js") && !asked.some((url) => url.includes("bundles/")), String(asked));
  for (let tries = 0; (await keptBy(page)).some((url) => url.includes(release)); tries++) assert.ok(tries < 1000, "the old release is still kept");
});

test("where a folder is refused and each upload has a new path, it starts offline, and only what is abandoned is dropped", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page, site } = browser;
  const files = readdirSync(site.host.folder);
  const upload = (name) => files.forEach((file) => cpSync(join(site.host.folder, file), join(site.host.folder, name, file), { recursive: true }));
  const refuseFolders = ({ url }, response) => url.split("?")[0].endsWith("/") && response.writeHead(403).end();
  // The browser logs each failed look at another upload.
  browser.ignores.push((line) => /404|ERR_EMPTY_RESPONSE|ERR_CONNECTION_RESET/.test(line));
  const keptUploads = async () => [...new Set((await keptBy(page)).map((url) => url.slice(site.game.length).split("/")[0]))].sort();
  async function visit(name) {
    site.host.asked.length = 0;
    await page.goto(`${site.game}${name}/index.html`);
    await page.getByRole("button", { name: "Begin" }).waitFor();
    await page.evaluate(() => (marginaliaHost.onShowing(), navigator.serviceWorker.ready.then(() => {})));
  }
  site.host.meddle = refuseFolders;
  for (const name of ["first", "beside"]) {
    upload(name);
    await visit(name);
  }
  assert.deepEqual(await keptUploads(), ["beside", "first"]);

  rmSync(join(site.host.folder, "first"), { recursive: true });
  upload("second");
  await visit("second");
  assert.deepEqual(site.host.asked.filter((url) => url.includes("bundles/")), []);
  assert.deepEqual(await keptUploads(), ["beside", "second"]);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 2);

  site.host.meddle = (request) => request.socket.destroy();
  const before = Date.now();
  await page.goto(`${site.game}beside/index.html?observe&quality=low`);
  await begin(browser);
  // The page notes its visit in its own time, which would undo the old date below.
  const lastVisit = () => page.evaluate(async () => Number(await (await caches.match("last-visit")).text()));
  for (const deadline = before + PATIENCE_MS; (await lastVisit()) < before; ) assert.ok(Date.now() < deadline, "the visit is not noted");

  // A host may go on serving an old upload.
  site.host.meddle = refuseFolders;
  await page.evaluate(async () => (await caches.open("marginalia")).put("last-visit", new Response("0")));
  upload("third");
  await visit("third");
  assert.deepEqual(await keptUploads(), ["second", "third"]);
});
