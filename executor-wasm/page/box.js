// @ts-check
// A box to copy from or paste into, where the browser refuses the clipboard.

const box = /** @type {HTMLDialogElement} */ (document.getElementById("box"));
const title = /** @type {HTMLElement} */ (box.querySelector("label"));
const field = /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"));
const take = /** @type {HTMLButtonElement} */ (box.querySelector("[value=take]"));

/**
 * With no text, it asks for some.
 * @param {string} [text]
 * @returns {Promise<string | undefined>} What was pasted, unless the box was just closed.
 */
export function openBox(text) {
  const isPasting = text === undefined;
  title.textContent = isPasting ? "Paste into this box." : "Copy the text in this box.";
  [field.value, field.readOnly, take.hidden, box.returnValue] = [text ?? "", !isPasting, !isPasting, ""];
  box.showModal();
  field.select();
  return new Promise((resolve) => {
    box.onclose = () => {
      document.querySelector("canvas")?.focus();
      resolve(box.returnValue === "take" ? field.value : undefined);
    };
  });
}
