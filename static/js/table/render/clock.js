/** The turn clock, on the server's time: a ring on the face of whoever is to move. */

import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { Attention, isRunningOut } from "./attention.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */

const TICK_MS = 250;
const HOUR = 3600;

export class TurnClock {
  #session;
  #attention = new Attention();
  #digits = byId("clock");

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    setInterval(() => this.render(), TICK_MS);
  }

  render() {
    const view = this.#session.match;
    const seconds = view ? this.#show(view) : null;
    this.#attention.update(view, seconds);
  }

  /**
   * Returns the seconds left, if there is a clock.
   * @param {MatchView} view
   */
  #show(view) {
    const { length, ends_at: endsAt, remaining } = view.clock;
    const faces = [...byId("seats").querySelectorAll("[aria-current] > .seat-face")];
    // When several act at once, each has a ring, and the viewer's has the figures.
    const holder = faces.find((face) => face.closest(".is-you")) ?? faces[0];
    this.#digits.hidden = length === null || !holder;
    if (holder && this.#digits.parentElement !== holder) holder.append(this.#digits);
    const left = endsAt === null ? (remaining ?? 0) : endsAt - this.#session.now();
    const seconds = length === null ? null : Math.ceil(Math.min(Math.max(left, 0), length) / 1000);
    const isUrgent = isRunningOut(view, seconds) && !view.round.outcome;
    const share = String(length && seconds !== null ? (seconds * 1000) / length : 1);
    for (const part of [...faces, this.#digits]) {
      part.classList.toggle("is-urgent", isUrgent);
      if (part instanceof HTMLElement && part.style.getPropertyValue("--share") !== share)
        part.style.setProperty("--share", share);
    }
    if (seconds !== null) setText(this.#digits, figuresFor(seconds));
    return seconds;
  }
}

/** @param {number} seconds */
function figuresFor(seconds) {
  if (seconds >= HOUR) return gettext("%(hours)s h", { hours: Math.round(seconds / HOUR) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
