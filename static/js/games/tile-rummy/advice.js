/** Tile Rummy's words in a hint. Loaded when one is asked for. */

import { gettext } from "../../lib/i18n.js";

/** @import { GameWords } from "../../hints/pages.js" */

/** @type {GameWords["suggest"]} */
export function suggest({ reason }, view) {
  return [
    view.round.play.pool ? gettext("Draw a tile.") : gettext("Pass."),
    reason === "no_opening"
      ? gettext("Your rack has no melds that are worth enough to open.")
      : gettext("No tile can be laid, however the table is reworked."),
  ];
}

/** @type {GameWords["remark"]} */
export function remark(note, _view, isLast) {
  return note === "opens" && !isLast ? gettext("This lay opens.") : "";
}
