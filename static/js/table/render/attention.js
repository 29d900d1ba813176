/** Calls a player to the table: by sound, vibration, the tab's title and the screen reader. */

import { gettext } from "../../lib/i18n.js";
import { speak } from "../../lib/notices.js";
import { play, vibrate } from "./sounds.js";

/** @import { MatchView } from "../../room/messages.js" */

const URGENT_SECONDS = 10;

/**
 * The last ten seconds, or the last third of a turn so short that they would be most of it.
 * @param {MatchView} view
 * @param {number | null} seconds
 */
export function isRunningOut({ clock }, seconds) {
  return seconds !== null && seconds <= Math.min(URGENT_SECONDS, (clock.length ?? 0) / 3000);
}

export class Attention {
  /** How many of the player's matches by the day wait for them. */
  static awaiting = 0;
  #title = document.title;
  #wait = "";
  /** @type {number | null} */
  #urgentSeconds = null;

  /**
   * @param {MatchView | null} view
   * @param {number | null} seconds Left on a running clock.
   */
  update(view, seconds) {
    const isMine = view !== null && !view.paused && view.round.waiting.includes(view.you);
    const wait = isMine ? `${view.id} ${view.round.number} ${view.round.turn}` : "";
    if (wait && wait !== this.#wait) {
      play("turn");
      vibrate([90]);
      speak(gettext("Your turn."));
    }
    this.#wait = wait;

    const urgent = isMine && isRunningOut(view, seconds) ? seconds : null;
    if (urgent && urgent !== this.#urgentSeconds) play("tick");
    const hurryUp = gettext("%(seconds)s s left", { seconds: urgent ?? 0 });
    if (urgent && this.#urgentSeconds === null) {
      vibrate([60, 60, 60, 60, 60]);
      speak(hurryUp);
    }
    this.#urgentSeconds = urgent;

    const call = urgent === null ? gettext("Your turn") : hurryUp;
    const count = Attention.awaiting ? `(${Attention.awaiting}) ` : "";
    const title = count + (isMine ? `● ${call} · ${this.#title}` : this.#title);
    if (document.title !== title) document.title = title;
  }
}
