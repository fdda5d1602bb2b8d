// The download: on a bad connection, a second time, offline, and after an update.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";

const isReady = (page) => page.getByRole("button", { name: "Begin" }).waitFor();
const keptBy = (page) => page.evaluate(async () => (await (await caches.open("marginalia")).keys()).map(({ url }) => url));

test("a failed request is tried again, and then named", async (context) => {
  const { page, address, site } = await openBrowser(context);
  const [bundle] = readdirSync(join(site.host.folder, "bundles"));
  const answers = [(response) => response.writeHead(503).end(), (response) => response.end("<p>No such page")];
  site.host.meddle = (request, response) => request.url.endsWith(bundle) && response.writeHead(404).end();
  await page.goto(address);
  await page.locator("#note", { hasText: `the file bundles/${bundle} was refused (status 404)` }).waitFor();

  site.host.meddle = (request, response) => request.url.endsWith(bundle) && answers.shift()?.(response);
  await page.reload();
  await isReady(page);
  assert.equal(answers.length, 0);
});

test("a second visit asks only for the page, a third works offline, and an update replaces what was kept", async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  const visit = async () => {
    site.host.asked.length = 0;
    await page.goto("about:blank");
    await page.goto(address);
    await isReady(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    // The browser looks for a new worker when it likes.
    return site.host.asked.filter((url) => !url.endsWith("offline.js"));
  };
  console.log(`requests of a first visit: ${new Set(await visit()).size}`);
  assert.deepEqual(await visit(), ["/a%20game/?observe&quality=low"]);

  site.host.meddle = (request) => request.socket.destroy();
  await visit();
  await begin(browser);

  site.host.meddle = () => false;
  const inSite = (name) => join(site.host.folder, name);
  const release = readdirSync(site.host.folder).find((name) => name.startsWith("release-"));
  cpSync(inSite(release), inSite("release-2"), { recursive: true });
  rmSync(inSite(release), { recursive: true });
  writeFileSync(inSite("index.html"), readFileSync(inSite("index.html"), "utf8").replaceAll(release, "release-2"));
  const asked = await visit();
  assert.ok(asked.includes("/a%20game/release-2/game.js") && !asked.some((url) => url.includes("bundles/")), String(asked));
  assert.deepEqual((await keptBy(page)).filter((url) => url.includes(release)), []);
});
