// @ts-check
// What the engine needs of WebGL and does not always get.

/** Several ticks. */
const LONGEST_WAIT_MS = 200;

/** @type {WebGL2RenderingContext | null | undefined} */
let graphics;
export const hasLostGraphics = () => graphics?.isContextLost() ?? false;

/**
 * Gives the game a tick to save in when the browser takes its WebGL context away. The engine would panic in its next frame.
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

/**
 * The engine filters its maps of occlusion and luminance, which hold 32-bit floats. Many phones read those as black, but
 * all can filter 16-bit ones.
 */
export function halveFloatTextures() {
  const { R16F, R32F, prototype } = WebGL2RenderingContext;
  const upload = /** @type {(...given: unknown[]) => void} */ (prototype.texImage2D);
  /** @type {(target: number, level: number, format: number, ...rest: unknown[]) => void} */
  prototype.texImage2D = function (target, level, format, ...rest) {
    upload.call(this, target, level, format === R32F ? R16F : format, ...rest);
  };
}
