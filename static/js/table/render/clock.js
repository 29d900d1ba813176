/** The turn clock, on the server's time. */

import { byId, setText } from "../../lib/dom.js";
import { Attention, URGENT_SECONDS } from "./attention.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */

const TICK_MS = 250;

export class TurnClock {
  #session;
  #attention = new Attention();
  #face = byId("clock");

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
    this.#face.hidden = length === null;
    if (length === null) return null;
    const left = endsAt === null ? (remaining ?? 0) : endsAt - this.#session.now();
    const seconds = Math.ceil(Math.min(Math.max(left, 0), length) / 1000);
    setText(this.#face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    const share = String((seconds * 1000) / length);
    if (this.#face.style.getPropertyValue("--share") !== share) {
      this.#face.style.setProperty("--share", share);
    }
    this.#face.classList.toggle("is-urgent", seconds <= URGENT_SECONDS && !view.round.outcome);
    return seconds;
  }
}
