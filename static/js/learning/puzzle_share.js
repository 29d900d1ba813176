/** The sheet from which a result is copied or sent. */

import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { copy } from "../pages/common.js";

const field = byId("result-text", HTMLTextAreaElement);

byId("result-copy").addEventListener("click", async () => {
  const copied = await copy(field);
  setText(byId("result-status"), copied ? gettext("Copied") : gettext("Copy the selected text"));
});

byId("result-send").hidden = !("share" in navigator);
byId("result-send").addEventListener("click", () => {
  // Closing the system's sheet rejects, and is no fault.
  navigator.share({ text: field.value }).catch(() => {});
});

/** @param {string} text */
export function offerToShare(text) {
  field.value = text;
  setText(byId("result-status"), "");
  byId("result", HTMLDialogElement).showModal();
}
