// Plays the game in a browser, with software WebGL.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { BROWSER, openPage } from "./launch.js";
import { ROOT, serveSite } from "./site.js";

export const [WIDTH, HEIGHT] = (process.env.VIEW ?? "640x400").split("x").map(Number);
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

/**
 * A page's first script, for a browser that lacks the WebGL extensions with this in their names.
 * @param {string} part
 */
export function hideExtensions(part) {
  const graphics = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions } = graphics;
  graphics.getExtension = function (name) {
    return name.includes(part) ? null : getExtension.call(this, name);
  };
  graphics.getSupportedExtensions = function () {
    return getSupportedExtensions.call(this).filter((name) => !name.includes(part));
  };
}

export async function openBrowser(context, settings = {}) {
  const site = await serveSite(context);
  const page = await openPage(context, { viewport: { width: WIDTH, height: HEIGHT }, ...settings });
  page.setDefaultTimeout(PATIENCE_MS);
  // Most phones have no BC1.
  if (settings.isMobile) await page.addInitScript(hideExtensions, "s3tc");
  const [errors, ignores] = [[], []];
  const note = (line) => ignores.some((isExpected) => isExpected(line)) || errors.push(line);
  page.on("pageerror", (error) => note(String(error)));
  // The engine logs its own errors as plain lines.
  page.on("console", (message) => (message.type() === "error" || message.text().includes("[ERROR]")) && note(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && ![site.game, site.blank, site.other].some((own) => url.startsWith(own))) errors.push(`an outside request: ${url}`);
  });
  return { page, site, errors, ignores, address: `${site.game}?observe&quality=${process.env.QUALITY ?? "low"}` };
}

/** The flags that docs/packages.md says a sandboxed frame needs. */
export const SANDBOX = readFileSync(`${ROOT}docs/packages.md`, "utf8").match(/sandbox="(.*?)"/)[1];

/**
 * Opens the game in a sandboxed frame on another site.
 * @param {Awaited<ReturnType<typeof openBrowser>>} browser
 */
export async function openInFrame({ page, site, address }, { src = address, sandbox = SANDBOX } = {}) {
  await page.goto(site.framed);
  await page.evaluate((attributes) => void Object.assign(document.querySelector("iframe"), attributes), { sandbox, src });
  await page.frameLocator("iframe").locator("#begin").waitFor();
  return page.frames()[1];
}

export const screenshot = (page, name) => page.screenshot({ path: `${ROOT}dist/screenshots/${BROWSER}/${name}.png` });

/** Software rendering is most of a test's time, so nothing is drawn unless `window.draws`. Logic and input are as they were. */
function skipDrawing() {
  for (const name of ["drawElements", "drawElementsInstanced", "drawArrays", "clear", "blitFramebuffer"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      if (window.draws) draw.apply(this, given);
    };
  }
}

/** Presses Begin in a page or a frame, and waits for the first screen. */
export async function begin(browser, frame = browser.page, first = "title") {
  await frame.evaluate(skipDrawing);
  await frame.click("#begin");
  const game = follow(browser, frame);
  await game.shows(first);
  return game;
}

/** The ways to wait on a running game, and to work it. `browser.click` stands in for the mouse. */
export function follow({ page, errors, click = (x, y) => page.mouse.click(x, y) }, frame = page) {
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
      if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}: ${JSON.stringify({ screen: state?.screen, says: state?.widgets.map((widget) => widget[1]).filter(Boolean), ...state?.report })}`);
      await frame.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  const shows = (screen) => until(`the ${screen} screen shows`, (game) => game.screen === screen);
  const says = (words) => until(`it says ${words}`, (game) => game.widgets.some((widget) => widget[1].includes(words)));

  async function ticks(count) {
    let { tick } = await until("the game runs", () => true);
    // An attempt at a trial starts the clock again.
    return until(`${count} ticks pass`, (game) => game.tick >= (tick = Math.min(tick, game.tick)) + count);
  }

  /** Where the widget with a name or a text is on the page, once it has been laid out and a click on it would count. */
  async function find(called) {
    let [place, since] = [undefined, 0];
    await until(`${called} stands still for two frames`, (game) => {
      const last = String(place);
      place = game.widgets.find((widget) => widget.includes(called))?.[2];
      if (String(place) !== last) since = game.frame;
      return place && game.frame >= since + 2 && !game.awaits_second_click;
    });
    const ratio = await frame.evaluate(() => document.querySelector("canvas").width / innerWidth);
    return [place[0] / ratio + 1, place[1] / ratio];
  }

  const press = async (called) => click(...(await find(called)));
  const draw = (draws) => frame.evaluate((draws) => (window.draws = draws), draws);

  /** The share of lit pixels in a part of the view, which is by default one that no panel covers. */
  async function litShare(name, [left, top, right, bottom] = [0.25, 0.3, 0.45, 0.9]) {
    const drew = await frame.evaluate(() => window.draws ?? false);
    await draw(true);
    const before = await until("the game runs", () => true);
    await until("it has drawn", (game) => game.frame > before.frame + 2);
    const { data, width, height } = PNG.sync.read(await screenshot(page, name));
    await draw(drew);
    let lit = 0;
    let all = 0;
    for (let y = Math.floor(height * top); y < height * bottom; y++) {
      for (let x = Math.floor(width * left); x < width * right; x++, all++) {
        const at = (y * width + x) * 4;
        lit += Math.max(data[at], data[at + 1], data[at + 2]) > 48;
      }
    }
    return lit / all;
  }

  /** Presses one of the buttons of a name in a list, counting from the top. */
  async function pressInList(name, place) {
    const { frame } = await until("the game runs", () => true);
    const { widgets } = await until("the list is laid out", (state) => state.frame > frame + 2 && !state.awaits_second_click);
    const [x, y] = widgets.filter(([own]) => own === name).sort((one, other) => one[2][1] - other[2][1])[place][2];
    await click(x + 1, y);
  }

  return { pressInList, call, until, shows, says, ticks, find, press, draw, litShare };
}
