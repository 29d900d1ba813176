/** Rumbaroo's words in a hint. Loaded when one is asked for. */

import { gettext } from "../../lib/i18n.js";
import { COLOUR_NAMES, seatName } from "../../table/render/words.js";
import { nameOf } from "./actions.js";
import { playOf } from "./play.js";

/** @import { GameWords } from "../../hints/pages.js" */
/** @import { Suggestion } from "../../hints/route.js" */
/** @import { MatchView } from "../../room/messages.js" */

/** @type {Record<string, string>} */
const REASONS = {
  fits_no_meld: gettext("It fits no meld."),
  goes_out: gettext("It is your last tile, so you go out."),
  keep_to_lay: gettext("You can lay it on a later turn."),
  keep_wild: gettext("A Wild fits any meld."),
  least_useful: gettext("It is the least use to you."),
  matches: gettext("It matches the pile."),
  names_colour: gettext("It goes on any pile."),
  never_melds: gettext("Action tiles never go in melds."),
  no_croc: gettext("You have no Croc Snap to snap back with."),
  no_match: gettext("Nothing of yours matches the pile."),
  slows_leader: gettext("It holds up your closest opponent."),
  snaps_back: gettext("It sends the Croc on, and you take nothing."),
  wins_wild: gettext("A Wild fits any meld."),
  worth_holding: gettext("What you could discard is worth keeping."),
};

/** @type {GameWords["suggest"]} */
export function suggest({ move, reason }, view, isOther) {
  const why = REASONS[reason] ?? "";
  const call = move.call ? callWords(view) : "";
  // Beside a lay there is no room for the choice that comes with the tile.
  if (isOther) return [otherWords(move, view), why, call];
  return [moveWords(move, view), why, choiceWords(move, view), call];
}

/** @type {GameWords["remark"]} */
export function remark(note, view, isLast) {
  if (note === "call") return callWords(view);
  return note === "free_action" && !isLast ? gettext("The lay earns a free action.") : "";
}

/** @param {MatchView} view */
function callWords(view) {
  return playOf(view).called ? "" : gettext("Call “Rumbaroo!” first.");
}

/**
 * @param {Suggestion["move"]} move
 * @param {MatchView} view
 */
function moveWords(move, view) {
  const { croc, pool } = playOf(view);
  const values = { tile: nameOf(move.tile ?? playOf(view).drawn ?? "") };
  switch (move.do) {
    case "discard":
      return croc
        ? gettext("Snap back with the %(tile)s.", values)
        : gettext("Discard the %(tile)s.", values);
    case "swipe":
      return gettext("Swipe the Wild with your %(tile)s.", values);
    case "keep":
      return gettext("Keep the %(tile)s.", values);
    case "give":
      return gettext("Pass on the %(tile)s.", values);
  }
  if (croc) return pool ? gettext("Take the tiles.") : gettext("End your turn.");
  return pool ? gettext("Draw a tile.") : gettext("Pass.");
}

/**
 * @param {Suggestion["move"]} move
 * @param {MatchView} view
 */
function otherWords(move, view) {
  const values = { tile: nameOf(move.tile ?? "") };
  if (move.do === "discard") return gettext("Or discard the %(tile)s.", values);
  if (move.do === "swipe") return gettext("Or swipe the Wild with your %(tile)s.", values);
  return playOf(view).pool ? gettext("Or draw.") : gettext("Or pass.");
}

/**
 * @param {Suggestion["move"]} move
 * @param {MatchView} view
 */
function choiceWords({ colour, number, tuck, steal, target }, view) {
  const stolen = steal && playOf(view).table[steal[0]]?.[steal[1]];
  // Translators: Choose this colour for the pile.
  if (colour) return gettext("Name %(colour)s.", { colour: COLOUR_NAMES[colour] ?? "" });
  if (number) return gettext("Call the number %(number)s.", { number });
  if (tuck) return gettext("Tuck the %(tile)s away.", { tile: nameOf(tuck) });
  if (stolen) return gettext("Take the %(tile)s.", { tile: nameOf(stolen) });
  if (target === undefined || view.seats.length === 2) return "";
  return gettext("Swap with %(name)s.", { name: seatName(view, target) });
}
