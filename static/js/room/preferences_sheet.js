/** The preferences sheet. Each field is named for its preference, and takes effect at once. */

import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { onPreferenceChange, onSaving, preference, setPreference } from "../lib/preferences.js";

/** @import { Name } from "../lib/preferences.js" */

const form = byId("preferences-form", HTMLFormElement);
const status = byId("preferences-status");
const fields = [...form.querySelectorAll("input")].filter((field) => field.type !== "hidden");

/** @param {HTMLInputElement} field */
const nameOf = (field) => /** @type {Name} */ (field.name);

/**
 * A switch stands for true and false, unless it names the two values.
 * @param {HTMLInputElement} field
 * @param {boolean} isChecked
 */
function valueOf(field, isChecked) {
  if (field.type === "radio") return field.value;
  return (isChecked ? field.dataset.on : field.dataset.off) ?? isChecked;
}

function show() {
  for (const field of fields) field.checked = preference(nameOf(field)) === valueOf(field, true);
}

for (const field of fields) {
  field.addEventListener("change", () => {
    setPreference(nameOf(field), valueOf(field, field.checked));
  });
}
form.addEventListener("submit", (event) => event.preventDefault());
onPreferenceChange(show);
show();

onSaving((state) => {
  status.dataset.state = state;
  if (state === "saving") return;
  const words = {
    saved: gettext("Saved"),
    waiting: gettext("Not saved yet. Trying again…"),
    refused: gettext("That was not saved. Reload the page, and choose it again."),
  };
  setText(status, words[state]);
});
