/** At the table: counts the matches that wait, and leads to the next once this one does not. */

import { byId, element, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { Attention } from "../table/render/attention.js";
import { followCount } from "./count.js";

/** @import { MatchView } from "../room/messages.js" */

/** The server picks the match when it is pressed, so this is never out of date. */
const NEXT = "/your-turn/next/";

export class WayOn {
  /** For the card of a finished match. */
  link = element("a", { href: NEXT });
  /** In the place of the moves, while there are none to make. */
  #button = element("a", { id: "way-on", class: "button", href: NEXT, hidden: true });
  #moves = byId("draw").parentElement;
  #situation = "";
  #refresh = followCount("/your-turn/count/", ({ count }) => this.#show(count));

  constructor() {
    this.#moves?.append(this.#button);
    // The second half of a double tap was meant for the move that it has replaced.
    this.#button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    this.#show(0);
  }

  /**
   * Count again when this match starts or stops waiting for the player.
   * @param {MatchView} view
   */
  follow({ id, paused, round, you }) {
    const situation = `${id} ${!paused && round.waiting.includes(you)}`;
    if (situation !== this.#situation) this.#refresh();
    this.#situation = situation;
  }

  /** @param {MatchView} view */
  render({ pace, status, seats, you, round }) {
    // Alone with computer rivals, the turn is back in a moment.
    const hasCompany = seats.some((seat, n) => n !== you && !seat.rival && seat.presence !== "left");
    const isFree = status === "playing" && you >= 0 && !round.waiting.includes(you);
    const isShown = pace === "days" && hasCompany && isFree;
    this.#button.hidden = !isShown;
    this.#moves?.classList.toggle("leads-on", isShown);
  }

  /** @param {number} count */
  #show(count) {
    Attention.awaiting = count;
    const next = ngettext("Next match (%(count)s)", "Next match (%(count)s)", count);
    for (const way of [this.link, this.#button]) setText(way, count ? next : gettext("Home page"));
    this.#button.classList.toggle("primary", count > 0);
  }
}
