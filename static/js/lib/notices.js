/** Telling and asking the player things. */

import { button, byId, element } from "./dom.js";
import { gettext } from "./i18n.js";
import { withLocalTimes } from "./times.js";

const TOAST_MS = 4000;
const SPOKEN_LINES = 6;

let toastTimer = 0;
let scene = "";
/** @type {Map<HTMLDialogElement, () => boolean>} Each open question, and whether it still stands. */
const questions = new Map();

/** @param {string} text */
export function toast(text) {
  const holder = byId("toast");
  const words = element("p", {}, withLocalTimes(text));
  words.addEventListener("click", () => words.remove());
  holder.replaceChildren(words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder.replaceChildren(), TOAST_MS);
}

/**
 * For screen readers only. Each is a new line of a live region, so none cuts another off.
 * @param {string} text
 */
export function speak(text) {
  const region = byId("spoken");
  region.append(element("p", {}, text));
  if (region.childElementCount > SPOKEN_LINES) region.firstElementChild?.remove();
}

/**
 * Withdraw each question that its situation has passed, as if it were cancelled.
 * @param {string} now Names the scene. No question outlives the one in which it was asked.
 */
export function reviewQuestions(now) {
  for (const [dialog, stands] of questions) if (now !== scene || !stands()) dialog.close();
  scene = now;
}

/**
 * @param {string} question
 * @param {string} detail
 * @param {string} yes The label of the button that agrees.
 * @param {() => boolean} [stands] Whether it is still worth asking, and its words still true.
 * @returns {Promise<boolean>}
 */
export function ask(question, detail, yes, stands = () => true) {
  const dialog = element("dialog", { class: "sheet", "aria-label": question });
  const body = element(
    "div",
    { class: "sheet-body" },
    element("h2", {}, question),
    element("p", {}, detail),
    element(
      "div",
      { class: "row row-end" },
      button(gettext("Cancel"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), "button primary"),
    ),
  );
  dialog.append(body);
  document.body.append(dialog);
  dialog.showModal();
  questions.set(dialog, stands);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      questions.delete(dialog);
      dialog.remove();
      resolve(dialog.returnValue === "yes" && stands());
    });
  });
}
