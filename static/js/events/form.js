/** A preset fills in the form, and the one that the form agrees with is marked. */

import { byId } from "../lib/dom.js";

const form = byId("event-form", HTMLFormElement);
const presets = [...form.querySelectorAll("[data-fills]")].map((button) => ({
  button,
  /** @type {[string, string][]} */
  values: Object.entries(JSON.parse(button.getAttribute("data-fills") ?? "{}")),
}));

function markPreset() {
  const chosen = new FormData(form);
  for (const { button, values } of presets) {
    const agrees = values.every(([name, value]) => chosen.get(name) === value);
    button.setAttribute("aria-pressed", `${agrees}`);
  }
}

for (const { button, values } of presets) {
  button.addEventListener("click", () => {
    for (const [name, value] of values) {
      const field = form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
    markPreset();
  });
}

form.addEventListener("change", markPreset);
addEventListener("pageshow", markPreset);
markPreset();
