// @ts-check
// The page's own dialog: to copy or paste where the clipboard is refused, to type with a phone's keyboard, and to ask.

import { say } from "./words.js";

const box = /** @type {HTMLDialogElement} */ (document.getElementById("box"));
const prompting = /** @type {HTMLElement} */ (box.querySelector("label"));
const longField = /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"));
const shortField = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const [yesButton, noButton] = Array.from(box.querySelectorAll("button"));

// It has no form, which a sandboxed frame would not submit.
yesButton.addEventListener("click", () => box.close("yes"));
noButton.addEventListener("click", () => box.close());
shortField.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  box.close("yes");
});

/**
 * @param {string} words
 * @param {HTMLInputElement | HTMLTextAreaElement | null} field
 * @param {[string, string]} labels Of the buttons. With no first, there is only the second.
 * @returns {Promise<string | undefined>} What the field holds, unless the box was just closed.
 */
async function openBox(words, field, [yes, no]) {
  while (box.open) await new Promise((resume) => box.addEventListener("close", () => setTimeout(resume), { once: true }));
  document.exitPointerLock?.();
  [prompting.textContent, yesButton.textContent, noButton.textContent] = [words, yes, no];
  [longField.hidden, shortField.hidden, yesButton.hidden, box.returnValue] = [field !== longField, field !== shortField, !yes, ""];
  prompting.setAttribute("for", field?.id ?? "");
  box.showModal();
  (field ?? noButton).focus();
  field?.select();
  return new Promise((resolve) => {
    box.onclose = () => {
      document.querySelector("canvas")?.focus();
      resolve(box.returnValue === "yes" ? (field?.value ?? "") : undefined);
    };
  });
}

/** @param {string} text */
export function offerToCopy(text, words = say("web-copy")) {
  [longField.value, longField.readOnly] = [text, true];
  return openBox(words, longField, ["", say("web-close")]);
}

export function askToPaste() {
  [longField.value, longField.readOnly] = ["", false];
  return openBox(say("web-paste"), longField, [say("web-use"), say("web-close")]);
}

/**
 * A phone shows its keyboard only if this is called within a touch.
 * @param {string} words
 * @param {string} text
 * @param {boolean} isNumber
 */
export function askToType(words, text, isNumber) {
  [shortField.value, shortField.inputMode] = [text, isNumber ? "decimal" : "text"];
  return openBox(words, shortField, [say("web-done"), say("web-cancel")]);
}

/**
 * @param {string} question
 * @param {string} yes
 */
export async function askLeave(question, yes) {
  return (await openBox(question, null, [yes, say("web-not-now")])) !== undefined;
}
