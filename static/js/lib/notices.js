/** Telling and asking the player things. */

import { button, byId, element } from "./dom.js";
import { gettext } from "./i18n.js";
import { withLocalTimes } from "./times.js";

const TOAST_MS = 4000;
const SPOKEN_LINES = 6;

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const holder = byId("toast");
  holder.replaceChildren(element("p", {}, withLocalTimes(text)));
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
 * @param {string} question
 * @param {string} detail
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function ask(question, detail, yes) {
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
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
