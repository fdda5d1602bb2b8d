// @ts-check

const note = /** @type {HTMLElement} */ (document.getElementById("note"));
const begin = /** @type {HTMLButtonElement} */ (document.getElementById("begin"));

/** @param {unknown} problem */
function fail(problem) {
  note.textContent = `The game could not start: ${problem instanceof Error ? problem.message : problem}`;
  console.error(problem);
}

// A browser may refuse the mouse, as it does just after Esc. The game notices and asks for a
// click, but winit drops the promise, which would show as an uncaught error.
const requestPointerLock = HTMLCanvasElement.prototype.requestPointerLock;
HTMLCanvasElement.prototype.requestPointerLock = function () {
  return Promise.resolve(requestPointerLock.call(this)).catch(() => {});
};

// The engine takes a wheel's pixels for notches, a hundred times too many, so they are sent again as notches.
addEventListener(
  "wheel",
  (event) => {
    if (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && event.target instanceof HTMLCanvasElement) {
      event.preventDefault();
      event.stopPropagation();
      const { clientX, clientY, ctrlKey, shiftKey } = event;
      const notches = { deltaMode: WheelEvent.DOM_DELTA_LINE, deltaY: event.deltaY / 100 };
      event.target.dispatchEvent(new WheelEvent("wheel", { clientX, clientY, ctrlKey, shiftKey, ...notches }));
    }
  },
  { capture: true, passive: false },
);

/**
 * The engine asks for an `.options` file beside every asset, and takes an error page for the file that it wanted.
 * @param {string[]} options The ones that exist.
 */
function screenRequests(options) {
  const request = globalThis.fetch;
  globalThis.fetch = async (file, settings) => {
    if (typeof file === "string" && file.endsWith(".options") && !options.includes(file)) throw new Error("there is none");
    const response = await request(file, settings);
    if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    return response;
  };
}

/**
 * The engine adds a canvas, but neither gives it the keyboard nor sizes the picture in it.
 * @param {HTMLCanvasElement} canvas
 */
function adopt(canvas) {
  document.getElementById("door")?.remove();
  canvas.focus();
  new ResizeObserver(([{ devicePixelContentBoxSize: exact, contentRect }]) => {
    canvas.width = exact?.[0].inlineSize ?? Math.round(contentRect.width * devicePixelRatio);
    canvas.height = exact?.[0].blockSize ?? Math.round(contentRect.height * devicePixelRatio);
  }).observe(canvas);
}

new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node instanceof HTMLCanvasElement) adopt(node);
  }
}).observe(document.body, { childList: true });

try {
  screenRequests(await (await fetch("options.json")).json());
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2.");
  }
  // @ts-expect-error: `cargo xtask web` makes this file.
  const game = await import("./pkg/executor_wasm.js");
  await game.default();
  note.textContent = "Played with a mouse and keyboard.";
  begin.hidden = false;
  begin.focus();
  begin.addEventListener("click", () => {
    begin.hidden = true;
    note.textContent = "Unlocking the tower…";
    try {
      game.start(JSON.stringify(Object.fromEntries(new URLSearchParams(location.search))));
    } catch (problem) {
      fail(problem);
    }
  });
} catch (problem) {
  fail(problem);
}
export {};
