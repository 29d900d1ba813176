/** What any page may have: the site's menu, links to copy, sheets to open, forms to send once. */

import { byId, closest } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const COPIED_MS = 2000;
const RESUBMIT_MS = 3000;

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but may still copy what is selected.
    return document.execCommand("copy");
  }
}

for (const box of document.querySelectorAll(".share")) {
  const field = box.querySelector("input");
  const status = box.querySelector(".share-status");
  const share = box.querySelector("[data-share]");
  if (!field || !status || !(share instanceof HTMLElement)) continue;
  box.querySelector("[data-copy]")?.addEventListener("click", async () => {
    const copied = await copy(field);
    status.textContent = copied ? gettext("Copied") : gettext("Copy the selected link");
    if (copied) setTimeout(() => (status.textContent = ""), COPIED_MS);
  });
  share.hidden = !("share" in navigator);
  share.addEventListener("click", () => {
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ title: document.title, url: field.value }).catch(() => {});
  });
}

document.addEventListener("click", ({ target }) => {
  const opens = closest(target, "[data-opens]")?.dataset.opens;
  // A click on a dialog itself, outside its content, is a click on its backdrop.
  const isBackdrop = target instanceof HTMLDialogElement;
  if (opens || isBackdrop || closest(target, "[data-closes]")) {
    /** @type {HTMLDialogElement | null} */ (closest(target, "dialog"))?.close();
  }
  if (opens) byId(opens, HTMLDialogElement).showModal();
});

const menuButton = document.querySelector(".site-menu-button");
if (menuButton instanceof HTMLElement) {
  const isOpen = () => menuButton.getAttribute("aria-expanded") === "true";
  const show = (/** @type {boolean} */ open) => menuButton.setAttribute("aria-expanded", `${open}`);
  menuButton.addEventListener("click", () => show(!isOpen()));
  // Not "click", which iOS does not send for a tap on bare page.
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, ({ target }) => {
      if (!closest(target, ".site-menu-button, .site-links")) show(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    show(false);
    menuButton.focus();
  });
}

// A double tap on a first visit would make two guests, since neither request has a cookie yet.
let submittedAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.defaultPrevented) return;
  if (event.target.method !== "post") return;
  if (event.timeStamp - submittedAt < RESUBMIT_MS) event.preventDefault();
  else submittedAt = event.timeStamp;
});
addEventListener("pageshow", () => (submittedAt = -Infinity));

// So that a link is ready to copy, and a suggested name to type over.
for (const field of document.querySelectorAll("input[data-select]")) {
  if (field instanceof HTMLInputElement) field.addEventListener("focus", () => field.select());
}

// Plain http has no service workers, and loses only the offline page.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
if (window.Notification?.permission === "granted") import("../notifications/page_start.js");
