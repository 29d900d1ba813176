/** The lobby's settings: the host's form, and what everyone is told of it. */

import { byId, element, rebuild, setText } from "../lib/dom.js";
import { gettext, listed, ngettext, pgettext } from "../lib/i18n.js";
import { differences, howToPlayUrl, lengthWords, timerWords } from "./rules_summary.js";

/** @import { RoomView } from "./messages.js" */
/** @import { Session } from "./session.js" */

export class Settings {
  #session;
  #form = byId("settings", HTMLFieldSetElement);
  /** A game with no house rules has none. */
  #rulesButton = document.getElementById("open-rules");

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#form.addEventListener("change", async ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const [value, { rule }] = [JSON.parse(target.value), target.dataset];
      const setting = rule ? { rules: { [rule]: value } } : { [target.name]: value };
      const taken = await session.command({ type: "configure", ...setting });
      if (!taken && session.room) this.render(session.room);
    });
    this.#rulesButton?.addEventListener("click", () => {
      this.#showRules(Boolean(byId("house-rules").hidden));
    });
  }

  /** @param {boolean} isOpen */
  #showRules(isOpen) {
    if (!this.#rulesButton) return;
    this.#rulesButton.setAttribute("aria-expanded", `${isOpen}`);
    byId("house-rules").hidden = !isOpen;
  }

  /** @param {RoomView} room */
  render(room) {
    this.#form.disabled = !this.#session.isHost;
    if (this.#form.disabled) this.#showRules(false);
    for (const input of this.#form.querySelectorAll("input")) {
      input.disabled = room.listed && input.name === "turn_seconds" && input.value === "null";
      input.checked = isChosen(input, room);
    }
    byId("rounds", HTMLSelectElement).value = JSON.stringify(room.rounds);
    this.#rulesButton?.classList.toggle("is-chosen", !room.preset);
    const phrases = differences(room);
    rebuild(byId("rule-tags"), phrases, () => phrases.map((phrase) => element("li", {}, phrase)));
    byId("differences").hidden = !phrases.length;
    for (const id of ["how-to-play", "these-rules"]) {
      byId(id, HTMLAnchorElement).href = howToPlayUrl(room);
    }
    setText(byId("settings-summary"), summaryOf(room));
    byId("pace-note").hidden = room.pace === "live";
    setText(byId("rated-note"), ratedWords(room));
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {RoomView} room
 */
function isChosen({ name, value, dataset }, room) {
  if (dataset.rule) {
    const chosen = room.rules[dataset.rule];
    return chosen === undefined ? "standard" in dataset : value === JSON.stringify(chosen);
  }
  // A fixed number of rounds has no target either, and is not "One round".
  if (name === "target" && room.rounds) return false;
  return value === JSON.stringify(room[/** @type {keyof RoomView} */ (name)]);
}

/**
 * What the folded settings hold. A choice that is as usual and needs no warning is left out.
 * @param {RoomView} room
 */
function summaryOf(room) {
  const parts = [
    lengthWords(room),
    timerWords(room.turn_seconds),
    room.hints && gettext("Hints on"),
    room.members_only && gettext("Members only"),
    room.listed && gettext("Listed for anyone"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {RoomView} room */
function ratedWords({ rated, unrated_because: codes }) {
  if (rated) return gettext("This match will be rated.");
  const ratedSeats = Number(byId("rated-note").dataset.seats);
  /** @type {Record<string, string>} */
  const words = {
    // Translators: These end "This match will not be rated, as it has…".
    guests: gettext("a guest"),
    rivals: gettext("a computer rival"),
    hints: pgettext("why unrated", "hints on"),
    house_rules: gettext("house rules"),
    seats: ngettext("more than %(count)s player", "more than %(count)s players", ratedSeats),
  };
  const reasons = listed(codes.map((code) => words[code] ?? code));
  return gettext("This match will not be rated, as it has %(reasons)s.", { reasons });
}
