/** The projector's view. A list that is too long for the screen turns its own pages. */

import { byId } from "../lib/dom.js";
import { keepAwake } from "../room/wake_lock.js";
import { follow } from "./live.js";

const PAGE_MS = 8000;

const [fullScreen, hold] = [byId("full-screen"), byId("hold-pages")];

/** @param {Element} list */
function turnPage(list) {
  const { top, bottom } = list.getBoundingClientRect();
  const heading = list.querySelector("thead")?.getBoundingClientRect().height ?? 0;
  const firstCutOff = [...list.querySelectorAll("tbody tr, .event-table, .event-people li")]
    .map((row) => row.getBoundingClientRect())
    .find((box) => box.bottom > bottom + 1);
  list.scrollTop = firstCutOff ? list.scrollTop + firstCutOff.top - top - heading : 0;
}

setInterval(() => {
  if (hold.getAttribute("aria-pressed") === "true") return;
  document.querySelectorAll("[data-pages]").forEach(turnPage);
}, PAGE_MS);

hold.addEventListener("click", () => {
  hold.setAttribute("aria-pressed", `${hold.getAttribute("aria-pressed") !== "true"}`);
});

fullScreen.hidden = !("requestFullscreen" in document.documentElement);
fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
});

follow(() => keepAwake(true));
keepAwake(true);
