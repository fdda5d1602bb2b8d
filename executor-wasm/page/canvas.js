// @ts-check
// What the engine's canvas needs of the page.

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
