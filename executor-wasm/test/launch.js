// Opens a page in the browser that BROWSER names: chromium, firefox or webkit. The last two need a display.
import { chromium, firefox } from "playwright-core";
import which from "which";
import { openWebKit } from "./webkit.js";

export const BROWSER = process.env.BROWSER ?? "chromium";
const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // In place of Playwright's list, with which a frame gets no storage, where a player's gets a partition of its own.
  "--disable-features=AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate",
];

/** A test's options, for one that needs what only some browsers' drivers have. */
export const onlyIn = (...browsers) => ({ skip: !browsers.includes(BROWSER) && `only in ${browsers.join(" and ")}` });

/** `settings` are those of a Playwright context. */
export async function openPage(context, { permissions, ...settings }) {
  if (BROWSER === "webkit") return openWebKit(context, settings.viewport);
  if (BROWSER === "firefox") {
    const firefoxUserPrefs = {
      "dom.events.testing.asyncClipboard": Boolean(permissions),
      "media.autoplay.default": 0,
      // Firefox asks whether the game may keep its saves for good, and withholds the mouse until that is answered.
      "permissions.default.persistent-storage": 1,
      "dom.storageManager.prompt.testing": true,
      "dom.storageManager.prompt.testing.allow": true,
    };
    const executablePath = process.env.FIREFOX ?? which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
    // The channel is that of an unpatched Firefox. Playwright 1.65 sends it a command that the ESR lacks.
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, headless: false });
    context.after(() => browser.close());
    return (await browser.newContext(settings)).newPage();
  }
  if (BROWSER !== "chromium") throw new Error(`BROWSER is chromium, firefox or webkit, not ${BROWSER}`);
  // An emulated ratio alone leaves a canvas's size in device pixels as it was, and that is what the game reads.
  const args = [...CHROMIUM_FLAGS, `--force-device-scale-factor=${settings.deviceScaleFactor ?? 1}`];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync("chromium"), args });
  context.after(() => browser.close());
  return (await browser.newContext({ permissions, ...settings })).newPage();
}
