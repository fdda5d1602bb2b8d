// Times the download on a line of 10 Mbit/s and 50 ms. It is a measurement, and not a test.
import test from "node:test";
import { openBrowser } from "./browser.js";

test("a first and a second visit", async (context) => {
  const { page, address } = await openBrowser(context);
  const devtools = await page.context().newCDPSession(page);
  const rate = 10e6 / 8;
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 50, downloadThroughput: rate, uploadThroughput: rate });
  for (const visit of ["first", "second"]) {
    await page.goto("about:blank");
    await page.goto(address);
    await page.getByRole("button", { name: "Begin" }).waitFor();
    console.log(`${visit} visit: Begin shows after ${((await page.evaluate(() => performance.now())) / 1000).toFixed(1)} s`);
  }
});
