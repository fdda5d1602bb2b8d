// @ts-check
// Gives the game a tick to save in when the browser takes its WebGL context away. The engine would panic in its next frame.

/** Several ticks. */
const LONGEST_WAIT_MS = 200;

/** @type {WebGL2RenderingContext | null | undefined} */
let graphics;
export const hasLostGraphics = () => graphics?.isContextLost() ?? false;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} hasStopped Whether the game has noticed.
 */
export function guardGraphics(canvas, hasStopped) {
  graphics = canvas.getContext("webgl2");
  const requestFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    requestFrame((time) => {
      if (!hasLostGraphics() || hasStopped()) return draw(time);
      // Any event runs the ticks that are due, and draws nothing.
      for (const end = performance.now() + LONGEST_WAIT_MS; !hasStopped() && performance.now() < end; ) canvas.dispatchEvent(new FocusEvent("blur"));
    });
}
