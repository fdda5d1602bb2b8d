// Times the download on a line of 10 Mbit/s and 50 ms. It is a measurement, and not a test.
import test from "node:test";
import { begin, openBrowser } from "./browser.js";

test("a first and a second visit", async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  const devtools = await page.context().newCDPSession(page);
  const rate = 10e6 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 50, downloadThroughput: rate, uploadThroughput: rate });
  const seconds = async () => ((await page.evaluate(() => performance.now())) / 1000).toFixed(1);
  for (const visit of ["first", "second"]) {
    await page.goto("about:blank");
    site.host.asked.length = 0;
    await page.goto(address);
    await page.getByRole("button", { name: "Begin" }).waitFor();
    const [ready, requests] = [await seconds(), site.host.asked.length];
    const files = await page.evaluate(() => performance.getEntries().filter((entry) => entry.responseEnd).map((entry) => entry.toJSON()));
    const megabytes = files.reduce((sum, file) => sum + file.transferSize, 0) / 1e6;
    const downloaded = Math.max(...files.map((file) => file.responseEnd)) / 1000;
    await begin(browser);
    console.log(`${visit} visit: ${requests} requests and ${megabytes.toFixed(2)} MB by ${downloaded.toFixed(1)} s. Begin shows at ${ready} s, and the title at ${await seconds()} s.`);
    await page.evaluate(() => navigator.serviceWorker.ready);
  }
});
