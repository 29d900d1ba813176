/** Tips for a first hand of Rumbaroo. */

import { gettext } from "../../lib/i18n.js";
import { playOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */

/**
 * @param {MatchView} view
 * @param {boolean} isFresh It is the viewer's turn, and nothing is arranged yet.
 */
export function tipsFor(view, isFresh) {
  const { called, counts, discards, swipes } = playOf(view);
  return [
    {
      id: "call",
      due: isFresh && !called && (counts[view.you] ?? 0) <= 4,
      text: gettext("Will this move leave you one tile? Press “Rumbaroo!” first."),
    },
    {
      id: "discard",
      due: isFresh && discards.length > 0,
      text: gettext("Glowing tiles match the pile. Tap one and then the pile, or lay a meld."),
    },
    {
      id: "swipe",
      due: isFresh && swipes.length > 0,
      text: gettext("You hold the tile that a Wild stands for, so you can swipe it."),
    },
  ];
}
