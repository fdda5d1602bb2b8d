// @ts-check
// What the engine's canvas needs of the page.

// A browser may refuse the mouse, as it does just after Esc. The game notices and asks for a
// click, but winit drops the promise, which would show as an uncaught error.
const requestPointerLock = HTMLCanvasElement.prototype.requestPointerLock;
HTMLCanvasElement.prototype.requestPointerLock = async function () {
  try {
    // Without the system's acceleration, as on the desktop. Not every system can do that.
    await requestPointerLock.call(this, { unadjustedMovement: true });
  } catch (refusal) {
    if (refusal instanceof DOMException && refusal.name === "NotSupportedError") await requestPointerLock.call(this).catch(() => {});
  }
};

// A phone has no mouse to let go of, and an iPhone no fullscreen. winit asks all the same.
Document.prototype.exitPointerLock ??= () => {};
Object.assign(HTMLCanvasElement.prototype, { webkitRequestFullscreen() {} });

// The page goes fullscreen in the canvas's place, or the browser would undo the render scale. winit is told that the canvas has.
if (document.documentElement.requestFullscreen !== undefined) {
  const fullscreenElement = Object.getOwnPropertyDescriptor(Document.prototype, "fullscreenElement")?.get;
  HTMLCanvasElement.prototype.requestFullscreen = () => document.documentElement.requestFullscreen().catch(() => {});
  Object.defineProperty(document, "fullscreenElement", { get: () => fullscreenElement?.call(document) && document.querySelector("canvas") });
}

/** How many pixels, lines and pages make a notch. Firefox counts lines, three to a notch. */
const PER_NOTCH = [100, 3, 1];

// The engine takes whatever a wheel counts for notches, so each turn is sent again as notches.
const resent = new WeakSet();
addEventListener(
  "wheel",
  (event) => {
    if (!resent.has(event) && event.target instanceof HTMLCanvasElement) {
      event.preventDefault();
      event.stopPropagation();
      // The amount is read before the mode: Firefox then gives pixels.
      const { clientX, clientY, ctrlKey, shiftKey, deltaY, deltaMode } = event;
      const notches = { deltaMode: WheelEvent.DOM_DELTA_LINE, deltaY: deltaY / PER_NOTCH[deltaMode] };
      const turn = new WheelEvent("wheel", { clientX, clientY, ctrlKey, shiftKey, ...notches });
      resent.add(turn);
      event.target.dispatchEvent(turn);
    }
  },
  { capture: true, passive: false },
);

/**
 * Has the canvas take a share of the window's width and height, and stretches it back. winit then sees a smaller window.
 * @param {number} share
 */
export function setRenderScale(share) {
  document.documentElement.style.setProperty("--render-scale", String(share));
}

/**
 * The engine adds a canvas, but neither gives it the keyboard nor sizes the picture in it.
 * @param {(canvas: HTMLCanvasElement) => void} then
 */
export function adoptCanvas(then) {
  new MutationObserver((changes) => {
    for (const canvas of changes.flatMap((change) => [...change.addedNodes])) {
      if (!(canvas instanceof HTMLCanvasElement)) continue;
      const observer = new ResizeObserver(([{ devicePixelContentBoxSize: exact, contentRect }]) => {
        canvas.width = exact?.[0].inlineSize ?? Math.round(contentRect.width * devicePixelRatio);
        canvas.height = exact?.[0].blockSize ?? Math.round(contentRect.height * devicePixelRatio);
      });
      // This box also changes with the pixel ratio. Safari does not have it.
      const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
      observer.observe(canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
      then(canvas);
      canvas.focus();
    }
  }).observe(document.body, { childList: true });
}
