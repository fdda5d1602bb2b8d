// A pack in a browser: dropped, played, and still there after a reload.
import assert from "node:assert/strict";
import test from "node:test";
import { begin, openBrowser } from "./browser.js";
import { onlyIn } from "./launch.js";
import { drop, PACK, playFirstOfPack } from "./packs.js";

test("a dropped pack is finished, and it and its progress outlast a reload", async (context) => {
  const browser = await openBrowser(context);
  const { page, address } = browser;
  await page.goto(address);
  let game = await begin(browser);
  await drop(page, PACK.subarray(0, 999));
  await game.says("cut short");
  await drop(page, PACK);
  await game.says("Gnomes is installed");
  await playFirstOfPack(game);
  await game.until("the first level runs", (state) => state.level === "level-1" && state.screen === "playing" && state.player);
  await game.ticks(5);
  assert.ok((await game.litShare("pack")) > 0.2);

  await page.keyboard.down("KeyS");
  await game.until("the mirror leads on", (state) => state.level === "level-2");
  await page.keyboard.up("KeyS");
  await page.keyboard.down("KeyW");
  await game.says("You have finished");
  await page.keyboard.up("KeyW");
  await page.waitForFunction(() => marginaliaHost.readText("tower-1.json")?.includes('"is_finished":true'));

  await page.reload();
  game = await begin(browser);
  await game.press("to-levels");
  const { frame } = await game.says("Finished");
  await game.until("the pictures have had time to load", (now) => now.frame > frame + 10);
  await game.litShare("levels");
  await game.press("back");
  await game.press("continue");
  await game.until("the wizard is back in the second level", (state) => state.level === "level-2");
});

test("a link to a pack says where it is from, and nothing is asked of there until the player agrees", onlyIn("chromium", "firefox"), async (context) => {
  const browser = await openBrowser(context);
  const { page, address, site } = browser;
  const open = { "Access-Control-Allow-Origin": "*" };
  const answers = { "/gnomes?a=1&b=2": [200, open, PACK], "/shut": [200, {}, PACK], "/gone": [404, open, ""], "/page": [200, open, "<p>Sign in"] };
  site.host.meddle = ({ url }, response) => answers[url] && response.writeHead(answers[url][0], answers[url][1]).end(answers[url][2]);
  browser.ignores.push((line) => /CORS|Cross-Origin|ERR_FAILED|404/.test(line));
  const follow = (pack) => page.evaluate((pack) => (location.hash = `pack=${pack}`), pack);
  const answer = (name) => page.getByRole("button", { name }).click();

  await page.goto(`${address}#pack=${encodeURIComponent(`${site.other}gnomes?a=1&b=2`)}`);
  const game = await begin(browser);
  await page.getByText(`Install a pack of levels from ${new URL(site.other).host}?`).waitFor();
  await game.litShare("pack-link");
  await answer("Not now");
  await game.ticks(10);
  assert.ok(!site.host.asked.some((url) => answers[url]));

  await follow("data:text/plain,x");
  await game.says("needs an address that starts with https://");
  const outcomes = { shut: "does not let other sites", gone: "status 404", page: "othing was installed from localhost", "gnomes?a=1&b=2.": "Gnomes is installed" };
  for (const [file, words] of Object.entries(outcomes)) {
    await follow(site.other + file);
    await answer("Install");
    await game.until(`it says ${words}`, ({ widgets }) => widgets.some((widget) => widget[1].includes(words) && !(file === "page" && widget[1].includes("404"))));
  }
});
