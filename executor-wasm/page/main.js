// @ts-check
import { adoptCanvas } from "./canvas.js";
import { download, serve } from "./download.js";
import { host } from "./host.js";
import { packs, readKeptPacks } from "./packs.js";
import { queueSoundAhead } from "./sound.js";

const door = /** @type {HTMLElement} */ (document.getElementById("door"));
const note = /** @type {HTMLElement} */ (document.getElementById("note"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("begin"));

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

/** @param {string} text */
function stop(text) {
  document.exitPointerLock?.();
  if (document.fullscreenElement) void document.exitFullscreen();
  offer(text, "Reload", () => location.reload());
}

/** @param {unknown} problem */
function fail(problem) {
  stop(`The game could not start: ${problem instanceof Error ? problem.message : problem}`);
  console.error(problem);
}

function options() {
  const given = [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  host.takeLink();
  return JSON.stringify({ ...Object.fromEntries(given), site: location.origin + location.pathname });
}

Object.assign(globalThis, { marginaliaHost: { ...host, ...packs } });
if (window.top !== window) {
  const warning = /** @type {HTMLElement} */ (document.getElementById("framed"));
  warning.hidden = false;
  warning.querySelector("a")?.setAttribute("href", location.href);
}
queueSoundAhead();
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) stop("The game has crashed. Your tower is as it was at its last save, moments ago.");
});
adoptCanvas((canvas) => {
  door.hidden = true;
  canvas.addEventListener("webglcontextlost", () =>
    stop("The browser took the graphics away from the game. Reload to go on from your last save, moments ago."),
  );
});

try {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2. Turn on its hardware acceleration, or try a current Firefox, Chrome or Edge.");
  }
  const files = await download((share) => (progress.value = share));
  // @ts-expect-error: `cargo xtask dist web` makes this file.
  const game = await import("./game.js");
  await game.default({ module_or_path: await files.get("pkg/executor_wasm_bg.wasm")?.arrayBuffer() });
  files.delete("pkg/executor_wasm_bg.wasm");
  serve(files);
  await readKeptPacks();
  offer("Played with a mouse and keyboard, or a gamepad.", "Begin", () => {
    button.hidden = true;
    note.textContent = "Unlocking the tower…";
    try {
      game.start(options());
    } catch (problem) {
      fail(problem);
    }
  });
} catch (problem) {
  fail(problem);
}
