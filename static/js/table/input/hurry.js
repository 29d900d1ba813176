/** Someone playing alone can tap to skip the rivals' pauses, up to their own next turn. */

import { byId } from "../../lib/dom.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */

export class Hurry {
  #session;
  #button = byId("hurry");
  #isOn = false;
  #hurried = -1;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#button.addEventListener("click", () => {
      this.#isOn = true;
      if (session.match) this.render(session.match);
    });
  }

  /** @param {MatchView} view */
  render(view) {
    const { waiting } = view.round;
    const isAlone = view.you >= 0 && view.seats.filter((seat) => !seat.rival).length === 1;
    const mayHurry = isAlone && !view.paused && waiting.length > 0 && !waiting.includes(view.you);
    this.#button.hidden = !mayHurry;
    byId("table").toggleAttribute("data-may-hurry", mayHurry);
    this.#isOn &&= mayHurry;
    if (this.#isOn && this.#hurried !== view.version) {
      this.#hurried = view.version;
      this.#session.command({ type: "hurry" });
    }
  }
}
