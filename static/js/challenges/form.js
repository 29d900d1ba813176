/** The challenge's form says what its fold holds, and keeps the pace when the game is changed. */

import { byId } from "../lib/dom.js";

const form = byId("terms", HTMLFormElement);

function describe() {
  const words = [...form.querySelectorAll("details :checked")].map(
    (input) => input.getAttribute("data-label") ?? input.nextElementSibling?.textContent,
  );
  form.querySelector("[data-summary]")?.replaceChildren(words.join(" · "));
  for (const link of form.querySelectorAll("a")) {
    const address = new URL(link.href);
    address.searchParams.set("turn_seconds", `${new FormData(form).get("turn_seconds")}`);
    link.href = address.href;
  }
}

form.addEventListener("change", describe);
addEventListener("pageshow", describe);
describe();
