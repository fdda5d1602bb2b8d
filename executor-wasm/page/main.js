// @ts-check
import { adoptCanvas, setRenderScale } from "./canvas.js";
import { download, downloadTheRest, laterFiles } from "./download.js";
import { guardGraphics, hasLostGraphics } from "./graphics.js";
import { host } from "./host.js";
import { followPackLink, packs, readKeptPacks } from "./packs.js";
import { queueSoundAhead } from "./sound.js";
import { takeTrouble } from "./troubles.js";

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
  halt(`The game could not start: ${problem instanceof Error ? problem.message : problem}`, "Reload", () => location.reload());
  console.error(problem);
}

/** @type {string | undefined} What has become of the player's tower, once the game has said. */
let fateOfTower;

/** The engine cannot take a new context, so the page is loaded again. */
async function offerToGoOn(fate = fateOfTower) {
  fateOfTower = fate;
  // The game may be in the middle of a blur, and moving the focus would send it another.
  await Promise.resolve();
  halt(`The browser took the graphics away from the game. ${fate ?? "Your tower is as it was at its last save."}`, "Go on", () => {
    history.replaceState(null, "", "#resume");
    location.reload();
  });
}

function options() {
  const given = [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  host.takeLink();
  const named = document.querySelector("meta[name=public-address]")?.getAttribute("content");
  // A frame's own address dies with the next upload.
  const site = named || (isFramed ? "" : location.origin + location.pathname);
  return JSON.stringify({ ...(isHandheld && { touch: "" }), ...Object.fromEntries(given), site });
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
  note.textContent = "Unlocking the tower…";
  // A phone's bars take a fifth of its height. An iPhone refuses, and is rid of them only from its home screen.
  if (isHandheld) document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
  try {
    game.start(options());
  } catch (problem) {
    fail(problem);
  }
}

const extensions = document.createElement("canvas").getContext("webgl2")?.getSupportedExtensions();
const hasBc1 = () => extensions?.includes("WEBGL_compressed_texture_s3tc") ?? false;

Object.assign(globalThis, {
  marginaliaHost: { ...host, ...packs, ...laterFiles, takeTrouble, setRenderScale, hasBc1, hasLostGraphics, offerToGoOn, onShowing },
});
if (isFramed) {
  const warning = /** @type {HTMLElement} */ (document.getElementById("framed"));
  warning.hidden = false;
  warning.querySelector("a")?.setAttribute("href", location.href);
}
queueSoundAhead();
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError && !hasLostGraphics()) {
    halt("The game has crashed. Your tower is as it was at its last save.", "Reload", () => location.reload());
  }
});
adoptCanvas((canvas) => {
  door.hidden = true;
  guardGraphics(canvas, () => fateOfTower !== undefined);
  canvas.addEventListener("webglcontextlost", () => offerToGoOn());
});

try {
  if (!extensions) {
    throw new Error("this browser has no WebGL 2. Turn on its hardware acceleration, or try a current Firefox, Chrome, Edge or Safari.");
  }
  // @ts-expect-error: `cargo xtask dist web` makes this file.
  const [code, game] = await Promise.all([download((share) => (progress.value = share)), import("./game.js")]);
  await Promise.all([game.default({ module_or_path: code }), readKeptPacks()]);
  if (location.hash === "#resume") begin(game);
  else offer(`Played with ${isHandheld ? "your thumbs" : "a mouse and keyboard"}, or a gamepad.`, "Begin", () => begin(game));
} catch (problem) {
  fail(problem);
}
