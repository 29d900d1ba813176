/** Tells what just happened with a short motion and a sound. */

import { play } from "./sounds.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Display } from "./display.js" */

/** @typedef {{name: Parameters<typeof play>[0]}} Moment */

export class Moments {
  #table;

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Line[]} lines
   * @param {MatchView} view
   * @param {boolean} _isDeal
   */
  tell(lines, view, _isDeal) {
    for (const line of lines) {
      const moment = this.#table.game.moment(line, view);
      if (moment) play(moment.name);
    }
  }
}
