// @ts-check
// A canvas cannot take an input method. So while a text box of the game's has the keys, a field has the focus in its place.

const composer = /** @type {HTMLInputElement} */ (document.getElementById("composer"));
/** @type {string[]} */
const composed = [];

// The game must not hear that it has lost the focus to its own field, but must when that loses it.
addEventListener(
  "blur",
  (event) => {
    const canvas = document.querySelector("canvas");
    if (event.target === canvas && event.relatedTarget === composer) event.stopPropagation();
    if (event.target === composer && event.relatedTarget !== canvas) canvas?.dispatchEvent(new FocusEvent("blur"));
  },
  { capture: true },
);
composer.addEventListener("focus", () => document.querySelector("canvas")?.dispatchEvent(new FocusEvent("focus")));

/** @param {KeyboardEvent} event */
function passOn(event) {
  // Safari sends the key that ends a composition just after it, with this code.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
  // A letter must not overtake words that the game has yet to take, so the field types it after them.
  if (composed.length > 0 && event.type === "keydown" && event.key.length === 1 && !event.ctrlKey && !event.metaKey) return;
  if (!document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

function takeComposed() {
  composed.push(composer.value);
  composer.value = composer.className = "";
}

composer.addEventListener("keydown", passOn);
composer.addEventListener("keyup", passOn);
// host.js takes it.
composer.addEventListener("paste", (event) => event.preventDefault());
composer.addEventListener("compositionstart", () => (composer.className = "composing"));
composer.addEventListener("compositionend", takeComposed);
composer.addEventListener("input", () => composer.className || takeComposed());

/** @param {Float32Array | undefined} point In shares of the window. */
export function composeAt(point) {
  const canvas = document.querySelector("canvas");
  if (point) Object.assign(composer.style, { left: `${point[0] * 100}%`, top: `${point[1] * 100}%` });
  if (document.activeElement === (point ? canvas : composer)) (point ? composer : canvas)?.focus({ preventScroll: true });
  return composed.splice(0).join("") || undefined;
}
