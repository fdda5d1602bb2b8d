// @ts-check
import { openSaves } from "./arrivals.js";
import { adoptCanvas, setRenderScale } from "./canvas.js";
import { composeAt } from "./composing.js";
import { download, downloadTheRest, laterFiles, speak } from "./download.js";
import { offerOwnTab, takeOverFromFrame, tellOfHomeScreen } from "./elsewhere.js";
import { fileDialogs } from "./files.js";
import { guardGraphics, halveFloatTextures, hasLostGraphics } from "./graphics.js";
import { host } from "./host.js";
import { setUnsaved } from "./leaving.js";
import { followPackLink, packs, readKeptPacks } from "./packs.js";
import { flush, pending, saves } from "./saves.js";
import { namesOfSlot, slotsAmong } from "./slots.js";
import { queueSoundAhead } from "./sound.js";
import { takeTrouble } from "./troubles.js";
import { say } from "./words.js";

const door = /** @type {HTMLElement} */ (document.getElementById("door"));
const note = /** @type {HTMLElement} */ (document.getElementById("note"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("begin"));
const isFramed = window.top !== window;
const isHandheld = matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
function offer(text, label, action) {
  [door.hidden, progress.hidden, button.hidden] = [false, true, false];
  [note.textContent, button.textContent, button.onclick] = [text, label, action];
  button.focus();
}

/** @type {(...given: Parameters<typeof offer>) => void} */
function halt(text, label, action) {
  document.exitPointerLock?.();
  if (document.fullscreenElement) void document.exitFullscreen();
  offer(text, label, action);
}

/** @param {unknown} problem */
function fail(problem) {
  halt(say("web-no-start", { problem: problem instanceof Error ? problem.message : problem }), say("web-reload"), () => location.reload());
  console.error(problem);
}

/** Waits for the last save, and exports what could not be written. Returns what to tell the player. */
async function rescueTower() {
  await flush();
  const unsaved = slotsAmong(pending.texts.keys()).flatMap((slot) => pending.texts.get(namesOfSlot(slot)[0]) ?? []);
  if (unsaved.length === 0) return say("web-saved");
  return unsaved.every((text) => fileDialogs.download("marginalia-tower.json", text))
    ? say("web-downloaded")
    : say("web-lost");
}

/** @type {string | Promise<string> | undefined} What has become of the player's tower, once the game has stopped. */
let fateOfTower;

/** The engine cannot take a new context, so the page is loaded again. */
async function showLostGraphics() {
  // Even with no save to wait for, the game may be in the middle of a blur, and moving the focus would send it another.
  const fate = (await fateOfTower) ?? say("web-last-save");
  halt(say("web-graphics-lost", { fate }), say("web-go-on"), () => {
    history.replaceState(null, "", "#resume");
    location.reload();
  });
}

/** @param {string | undefined} fate */
function offerToGoOn(fate) {
  fateOfTower = fate ?? rescueTower();
  void showLostGraphics();
}

function options() {
  const given = [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  host.takeLink();
  const named = document.querySelector("meta[name=public-address]")?.getAttribute("content");
  // A frame's own address dies with the next upload.
  const site = named || (isFramed ? "" : location.origin + location.pathname);
  return JSON.stringify({ ...(isHandheld && { touch: "" }), ...Object.fromEntries(given), site });
}

async function openStorage() {
  await Promise.all([openSaves(), readKeptPacks()]);
  await takeOverFromFrame();
  const linked = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get("language");
  await speak(linked, saves.readText("settings.json")?.match(/"language": *"([^"]*)"/)?.[1], ...navigator.languages);
  if (isFramed) offerOwnTab();
  else tellOfHomeScreen();
}

/** The game's first screen is up. */
function onShowing() {
  void downloadTheRest();
  void followPackLink();
  addEventListener("hashchange", followPackLink);
}

/** @param {{ start(options: string): void }} game */
function begin(game) {
  button.hidden = true;
  note.textContent = say("web-unlocking");
  // A phone's bars take a fifth of its height. An iPhone refuses, and is rid of them only from its home screen.
  if (isHandheld && document.fullscreenEnabled) document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
  // Now, since Firefox asks the player, who still has the mouse.
  navigator.storage?.persist?.().catch(() => {});
  try {
    game.start(options());
  } catch (problem) {
    fail(problem);
  }
}

const extensions = document.createElement("canvas").getContext("webgl2")?.getSupportedExtensions();
const hasBc1 = () => extensions?.includes("WEBGL_compressed_texture_s3tc") ?? false;

const marginaliaHost = { ...host, ...fileDialogs, ...saves, ...packs, ...laterFiles };
Object.assign(marginaliaHost, { takeTrouble, setRenderScale, setUnsaved, hasBc1, hasLostGraphics, offerToGoOn, onShowing, composeAt, speak });
Object.assign(globalThis, { marginaliaHost });
if (extensions && !extensions.includes("OES_texture_float_linear")) halveFloatTextures();
queueSoundAhead();
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError && !hasLostGraphics()) {
    halt(say("web-crashed"), say("web-reload"), () => location.reload());
  }
});
adoptCanvas((canvas) => {
  door.hidden = true;
  guardGraphics(canvas, () => fateOfTower !== undefined);
  canvas.addEventListener("webglcontextlost", showLostGraphics);
});

try {
  if (!extensions) {
    throw new Error(say("web-no-webgl"));
  }
  // @ts-expect-error: `cargo xtask dist web` makes this file.
  const [code, game] = await Promise.all([download((share) => (progress.value = share)), import("./game.js"), openStorage()]);
  await game.default({ module_or_path: code });
  if (location.hash === "#resume") begin(game);
  else offer(isHandheld ? say("web-thumbs") : say("web-mouse"), say("web-begin"), () => begin(game));
} catch (problem) {
  fail(problem);
}
