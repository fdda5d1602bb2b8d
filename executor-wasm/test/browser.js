// Plays the game in Chromium, with software WebGL.
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import which from "which";
import { ROOT, serveSite } from "./site.js";

export const [WIDTH, HEIGHT] = (process.env.VIEW ?? "640x400").split("x").map(Number);
const PATIENCE_MS = 180_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export async function openBrowser(context, settings = {}) {
  const site = await serveSite(context);
  // An emulated ratio alone leaves a canvas's size in device pixels as it was, and that is what the game reads.
  const args = [...FLAGS, `--force-device-scale-factor=${settings.deviceScaleFactor ?? 1}`];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync("chromium"), args });
  context.after(() => browser.close());
  const page = await (await browser.newContext({ viewport: { width: WIDTH, height: HEIGHT }, ...settings })).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const [errors, ignores] = [[], []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (ignores.some((isExpected) => isExpected(message.text()))) return;
// The engine logs its own errors as plain lines.
    if (message.type() === "error" || message.text().includes("[ERROR]")) errors.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site.game) && !url.startsWith(site.framed)) errors.push(`an outside request: ${url}`);
  });
  return { page, site, errors, ignores, address: `${site.game}?observe&quality=${process.env.QUALITY ?? "low"}` };
}

/** Presses Begin in a page or a frame, and waits for the first screen. */
export async function begin({ page, errors }, frame = page, first = "title") {
  const call = (name, ...values) =>
    frame.evaluate(async ([name, values]) => (await import(document.querySelector("script[src]").src.replace("main.js", "game.js")))[name](...values), [name, values]);

  /** Software rendering is slow and uneven, so tests wait on the game's state and never on the clock. */
  async function until(what, holds) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const state = JSON.parse((await call("state")) ?? "null");
      if (errors.length > 0) throw new Error(`the console has errors:\n${errors.join("\n")}`);
      const game = state && { ...state.report, ...state };
      if (game && holds(game)) return game;
      if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}: ${JSON.stringify(state)}`);
      await frame.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  const shows = (screen) => until(`the ${screen} screen shows`, (game) => game.screen === screen);
  const says = (words) => until(`it says ${words}`, (game) => game.widgets.some((widget) => widget[1].includes(words)));

  async function ticks(count) {
    const { tick } = await until("the game runs", () => true);
    return until(`${count} ticks pass`, (game) => game.tick >= tick + count);
  }

  /** Clicks the widget with a name or a text, once it has been laid out. */
  async function press(called) {
    let [place, since] = [undefined, 0];
    await until(`${called} stands still for two frames`, (game) => {
      const last = String(place);
      place = game.widgets.find((widget) => widget.includes(called))?.[2];
      if (String(place) !== last) since = game.frame;
      return place && game.frame >= since + 2;
    });
    const ratio = await frame.evaluate(() => devicePixelRatio);
    await page.mouse.click(place[0] / ratio + 1, place[1] / ratio);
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

  await frame.click("#begin");
  await shows(first);
  return { call, until, shows, says, ticks, press, litShare };
}
