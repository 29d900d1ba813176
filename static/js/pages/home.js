/** The home page: what "Play now" will deal, and the open rooms. */

import { showBadge } from "../days/badge.js";
import { byId } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

/**
 * A match has a target or a number of rounds, so choosing one lets go of the other.
 * @param {Element} form
 * @param {HTMLSelectElement} rounds
 * @param {EventTarget | null} changed
 */
function keepOneLength(form, rounds, changed) {
  const targets = [...form.querySelectorAll("input")].filter(({ name }) => name === "target");
  const isTarget = targets.some((input) => input === changed);
  if (isTarget) rounds.selectedIndex = 0;
  for (const input of targets) {
    if (isTarget) input.toggleAttribute("data-last", input === changed);
    if (changed === rounds) input.checked = !rounds.selectedIndex && "last" in input.dataset;
  }
}

for (const form of document.querySelectorAll("form.play-now")) {
  const rounds = form.querySelector("select");
  const summarise = () => {
    const chosen = (/** @type {string} */ name) => {
      const input = form.querySelector(`[name="${name}"]:checked`);
      const value = input instanceof HTMLInputElement ? input.value : "";
      const label = input?.getAttribute("data-label") ?? input?.nextElementSibling?.textContent;
      return { value, label: label ?? "" };
    };
    const [target, timer] = [chosen("target"), chosen("turn_seconds")];
    const toTarget =
      // Translators: The score that wins the match.
      target.value === "none" ? target.label : gettext("to %(target)s", { target: target.label });
    const parts = [
      ngettext("%(count)s rival", "%(count)s rivals", Number(chosen("rivals").value)),
      chosen("strength").label,
      chosen("game").label,
      rounds?.selectedIndex ? rounds.selectedOptions[0]?.text : target.value && toTarget,
      timer.value !== "none" && timer.label,
    ];
    form.querySelector("[data-summary]")?.replaceChildren(parts.filter(Boolean).join(" · "));
  };
  form.addEventListener("change", ({ target }) => {
    if (rounds) keepOneLength(form, rounds, target);
    summarise();
    // A level that is picked here holds for a room with friends too.
    const level = form.parentElement?.querySelector("[type=hidden][name=game]");
    if (target instanceof HTMLInputElement && target.name === "game")
      level?.setAttribute("value", target.value);
  });
  addEventListener("pageshow", summarise);
  summarise();
}

// For someone who has signed out, this clears it.
showBadge(Number(document.getElementById("your-turn")?.dataset.count ?? 0));

const REFRESH_MS = 3000;
const openRooms = byId("open-rooms");
let shown = "";

/** Keeps the list of open rooms current. Its markup is the server's, which escapes every name. */
async function refresh() {
  try {
    const response = document.hidden ? null : await fetch(openRooms.dataset.url ?? "");
    const markup = response?.ok ? await response.text() : shown;
    if (markup !== shown) openRooms.innerHTML = shown = markup;
  } catch {
    // Offline for now.
  }
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
