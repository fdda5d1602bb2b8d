// Opens dist/web in Chromium, with software WebGL.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";
import which from "which";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE_MS = 180_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export async function openGame(options, viewport) {
  const server = createServer(sirv(`${ROOT}dist/web`)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync("chromium"), args: FLAGS });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE_MS);

  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    // The engine logs its own errors as plain lines.
    if (message.type() === "error" || message.text().includes("[ERROR]")) errors.push(message.text());
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/?${new URLSearchParams({ ...options, observe: "" })}`);

  const call = (name, ...values) =>
    page.evaluate(async ([name, values]) => (await import("./pkg/executor_wasm.js"))[name](...values), [name, values]);

  /** Software rendering is slow and uneven, so tests wait on the game's state and never on the clock. */
  async function until(what, holds) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const state = JSON.parse((await call("state")) ?? "null");
      if (errors.length > 0) throw new Error(`the console has errors:\n${errors.join("\n")}`);
      if (state && holds(state.report, state.screen)) return state.report;
      if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}: ${JSON.stringify(state)}`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async function ticks(count) {
    const { tick } = await until("the game runs", () => true);
    return until(`${count} ticks pass`, (report) => report.tick >= tick + count);
  }

  /** The share of lit pixels in a part of the view that no panel covers. */
  async function litShare(name) {
    const { data, width, height } = PNG.sync.read(await page.screenshot({ path: `${ROOT}dist/screenshots/${name}.png` }));
    let lit = 0;
    let all = 0;
    for (let y = Math.floor(height * 0.3); y < height * 0.9; y++) {
      for (let x = Math.floor(width * 0.25); x < width * 0.45; x++, all++) {
        const at = (y * width + x) * 4;
        lit += Math.max(data[at], data[at + 1], data[at + 2]) > 48;
      }
    }
    return lit / all;
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { page, call, until, ticks, litShare, close };
}
