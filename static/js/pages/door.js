/** The pages outside a room follow it: a seat comes free, a claim is answered, a ban is lifted. */

import { byId } from "../lib/dom.js";

const POLL_MS = 2000;
const REFUSED_MS = 60000;
const door = byId("door");
const nameField = document.querySelector("input#name");
let isLeaving = false;

// A form leads on by itself, and a reload would cut its answer off.
addEventListener("submit", (event) => (isLeaving ||= !event.defaultPrevented));
addEventListener("pageshow", () => (isLeaving = false));

/** New words are put in place, so that nobody is interrupted while they type their name. */
async function showChange() {
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("door");
  if (fresh && fresh.dataset.shape === door.dataset.shape && !fresh.querySelector("time")) {
    door.replaceChildren(...fresh.childNodes);
    door.dataset.state = fresh.dataset.state;
    const rules = page.getElementById("how-to-play")?.getAttribute("href");
    if (rules) byId("how-to-play").setAttribute("href", rules);
  } else if (response.status < 500 && !isLeaving) {
    if (nameField instanceof HTMLInputElement) history.replaceState({ name: nameField.value }, "");
    location.reload();
  }
}

async function poll() {
  let wait = POLL_MS;
  try {
    const response = document.hidden ? null : await fetch(door.dataset.statusUrl ?? "");
    // Asking again for a link that was replaced would count as guessing.
    if (response?.status === 404) return location.reload();
    if (response?.status === 429) wait = REFUSED_MS;
    if (response?.ok && (await response.json()).state !== door.dataset.state) await showChange();
  } catch {
    // Offline for now; ask again.
  }
  setTimeout(poll, wait);
}

if (nameField instanceof HTMLInputElement && history.state?.name) {
  nameField.value = history.state.name;
}
setTimeout(poll, POLL_MS);
