// A phone, with fingers alone.
import assert from "node:assert/strict";
import test from "node:test";
import { begin, openBrowser, screenshot } from "./browser.js";
import { onlyIn } from "./launch.js";

const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

async function openPhone(context, deviceScaleFactor) {
  const browser = await openBrowser(context, { ...PHONE, deviceScaleFactor });
  const devtools = await browser.page.context().newCDPSession(browser.page);
  const touch = (type, ...points) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  async function swipe([x, y], [right, down]) {
    await touch("touchStart", [x, y]);
    for (const share of [0.5, 1]) await touch("touchMove", [x + right * share, y + down * share]);
    await touch("touchEnd");
  }
  return { ...browser, devtools, touch, swipe, click: (x, y) => browser.page.touchscreen.tap(x, y) };
}

async function type(page, words, text) {
  await page.getByLabel(words).waitFor();
  await page.keyboard.insertText(text);
  await screenshot(page, "phone-typing");
  await page.getByRole("button", { name: "Done" }).tap();
}

test("a first page is drawn and cast", onlyIn("chromium"), async (context) => {
  const phone = await openPhone(context, 2);
  const { page, touch, swipe } = phone;
  await page.goto(phone.address);
  const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await page.getByText("your thumbs").waitFor();
  await screenshot(page, "phone-door");
  const game = await begin(phone);
  await game.press("seed-box");
  await type(page, "A seed", "https://example.org/#seed=7-2");
  await game.until("the seed is in its box", (state) => !state.widgets.some(([name]) => name === "prompt"));
  await game.press("apprentice");
  await game.says("left thumb");

  await touch("touchStart", [120, 300]);
  await touch("touchMove", [120, 270]);
  await game.until("the wizard is at the lectern", (state) => state.player.position[2] > -1.9);
  await touch("touchEnd");
  for (let swipes = 0; (await game.ticks(4)).looked_at !== "Spellbook"; swipes++) {
    assert.ok(swipes < 30, "no book came under the crosshair");
    await swipe([600, 150], [0, 12]);
  }
  await game.litShare("phone-book");
  await game.press("open");
  await game.says("Tap the page");
  await game.ticks(45);
  await phone.click(357, 82);
  await game.press("Tide");
  await game.ticks(5);
  await phone.click(487, 212);
  await game.until("two marks are drawn", (state) => JSON.stringify(state.open_page) === "[[0,-0.5,0.5],[1,0.5,-0.5]]");
  assert.ok((await game.litShare("phone-page")) > 0.2);
  for (const button of ["seal", "take"]) await game.press(button);
  await game.until("the book is in hand", (state) => state.held_page);
  await game.press("cast");
  await game.until("a part is discovered", (state) => state.discoveries.length > 0);
  assert.equal(await page.evaluate(() => document.pointerLockElement), null);
});

test("a link opens its day's riddle, and the desktop's answer wins it", onlyIn("chromium"), async (context) => {
  const phone = await openPhone(context, 1);
  const { page } = phone;
  await page.goto(`${phone.address}#riddle=2025-03-02`);
  const game = await begin(phone, page, "playing");
  await game.until("the book is handed over", (state) => state.level === "day-2025-03-02" && state.held_page);
  assert.equal(new URL(page.url()).hash, "");
  await game.press("open");
  await game.ticks(45);
  // As `lab riddle --date 2025-03-02` prints it.
  const answer = [["Tide", -0.25, -1], ["Gale", 1, 0.75], ["Ember", 0, -0.25]];
  for (const [nth, [glyph, x, y]] of answer.entries()) {
    await game.press(glyph);
    await game.ticks(5);
    await phone.click(422 + 130 * x, 147 - 130 * y);
    await game.until(`${glyph} is drawn`, (state) => state.open_page.length > nth);
  }
  assert.ok((await game.litShare("phone-riddle")) > 0.2);
  await game.press("seal");
  await game.ticks(45);
  await game.press("cast");
  await game.until("the riddle is won", (state) => state.trial?.won);
  await game.says("Copy the result");
  await game.litShare("phone-riddle-won");
});

test("on a slow phone the picture shrinks, and a spell is still wired and named, and wins a trial", onlyIn("chromium"), async (context) => {
  const phone = await openPhone(context, 3);
  const { page, touch } = phone;
  await page.goto(`${phone.site.game}?observe&level=data/trials/2-clockwork/clockwork-1.rgs`);
  const game = await begin(phone, page, "playing");
  const hasHeight = (height) => page.waitForFunction((height) => Math.abs(document.querySelector("canvas").height - height) < 3, height);
  await hasHeight(780);
  // As long a frame as a weak GPU would take over that many pixels.
  await page.evaluate(function slowDown() {
    for (const end = performance.now() + document.querySelector("canvas").height ** 2 / 8000; !window.isFast && performance.now() < end; );
    requestAnimationFrame(slowDown);
  });
  await hasHeight(429);
  await page.evaluate(() => (window.isFast = true));

  for (const button of ["to-editor", "add-node", "Modifiers", "Speed"]) await game.press(button);
  await game.says("Add a node");
  // The first tap on its amount brings the node close, and the second asks for a number.
  await phone.click(250, 178);
  await game.find("add-node");
  await phone.click(308, 249);
  await type(page, "An amount from", "999,5");
  await game.says("The amount runs from");
  for (const button of ["remove-node", "frame"]) await game.press(button);
  for (const [tab, part] of [["Shapes", "Orb"], ["Triggers", "On hit"], ["Shapes", "Explosion"]]) {
    for (const button of ["add-node", tab, part]) await game.press(button);
    await game.says("Add a node");
  }
  await game.says("Ink: 3");
  await game.press("spell-name");
  await type(page, "The spell's name", "Жар-птица");
  await game.press("save");
  await game.says("Жар-птица");
  await touch("touchStart", [250, 290], [350, 290]);
  await touch("touchMove", [100, 290], [500, 290]);
  await touch("touchEnd");
  await game.says("Nodes out of view");
  await game.press("frame");
  
  await game.litShare("phone-editor");
  await game.press("resume");
  for (let state = await game.ticks(5); !state.trial.casts; state = await game.ticks(25)) await game.press("cast");
  await game.says("Your best");
  await game.litShare("phone-won");

  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByText("sideways").waitFor();
});

test("a trial is built and won, and its link opens for a friend", onlyIn("chromium"), async (context) => {
  const phone = await openPhone(context, 1);
  const { page } = phone;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(phone.address);
  const game = await begin(phone);
  for (const button of ["build", "Hall"]) await game.press(button);
  await game.says("Place a Gong");
  await game.press("Gong");
  await game.says("Tap where");
  await phone.click(453, 221);
  await game.says("Press Play");
  await game.litShare("phone-building");
  for (const button of ["to-card", "title-box"]) await game.press(button);
  await type(page, "Words for the card", "By thumb");
  for (const button of ["done", "play"]) await game.press(button);
  await game.shows("playing");
  for (const button of ["to-editor", "add-node", "Orb", "resume"]) await game.press(button);
  await game.shows("playing");
  await game.press("cast");
  await game.shows("scores");
  await game.press("next");
  await game.says("You have won it");
  await game.press("share");
  await game.says("Copied a link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  context.diagnostic(link);
  assert.ok(link.length < 2000 && link.includes("#blueprint="));

  const friend = await openBrowser(context);
  await friend.page.goto(friend.address + new URL(link).hash);
  await page.close();
  const theirs = await begin(friend, friend.page, "playing");
  await theirs.says("Proved");
  await theirs.says("By thumb");
});
