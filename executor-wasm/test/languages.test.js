// Languages, their downloads, and an input method.
import assert from "node:assert/strict";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { onlyIn } from "./launch.js";

/** The sizes of the languages' and the fonts' bundles that have been downloaded. */
function watchAsked(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  return async () => {
    const { asked } = JSON.parse(await page.locator("#release").textContent());
    return asked.filter(({ name }) => fetched.some((url) => url.endsWith(name))).map(({ size }) => size);
  };
}

test("an English player downloads no language until one is chosen, and that is kept", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context);
  const { page } = browser;
  const asked = watchAsked(page);
  await page.goto(browser.address);
  const game = await begin(browser);
  await game.says("New Apprentice");
  assert.deepEqual(await asked(), []);
  await game.press("RU");
  await game.says("Русский");
  await game.litShare("title-russian");
  assert.equal((await asked()).length, 2);
  await page.reload();
  await page.locator("html[lang=ru] #begin").waitFor();
  assert.match(await page.locator("#begin").textContent(), /^\p{Script=Cyrillic}+$/u);
});

test("a Chinese browser gets Chinese in under 0.5 MB, and can name a spell with an input method", onlyIn("chromium"), async (context) => {
  const browser = await openBrowser(context, { locale: "zh-CN" });
  const { page } = browser;
  const [asked, devtools] = [watchAsked(page), await page.context().newCDPSession(page)];
  await page.goto(browser.address);
  const game = await begin(browser);
  await game.says("简体中文");
  await game.litShare("title-chinese");
  const bytes = (await asked()).reduce((sum, size) => sum + size);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 500_000);

  await game.press("archmage");
  await game.shows("playing");
  await page.keyboard.press("Tab");
  await game.press("spell-name");
  await page.locator("#composer:focus").waitFor();
  await devtools.send("Input.imeSetComposition", { text: "ta", selectionStart: 2, selectionEnd: 2 });
  await page.locator("#composer.composing").waitFor();
  await devtools.send("Input.insertText", { text: "塔の탑" });
  await game.ticks(0);
  await page.keyboard.type("x", { delay: 200 });
  await game.press("save");
  await game.says("塔の탑x");
  await game.litShare("editor-chinese");
});
