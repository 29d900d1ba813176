/** Rumbaroo's lines of the log. A line that has no tiles is one whose tiles are not ours to see. */

import { gettext } from "../../lib/i18n.js";
import { COLOUR_NAMES, isViewer, seatName } from "../../table/render/words.js";
import { nameOf } from "./actions.js";

/** @import { Line, MatchView } from "../../room/messages.js" */

/**
 * @param {Line} line
 * @param {MatchView} view
 */
export function describe({ kind, seat, target, tiles = [], count = 0, colour = "" }, view) {
  const [tile = "", other = ""] = tiles.map(nameOf);
  const names = { name: seatName(view, seat), target: seatName(view, target) };
  const values = { ...names, tile, other, count, colour: COLOUR_NAMES[colour] ?? "" };
  const isYours = isViewer(view, seat);
  const own =
    (isYours && aboutYou(kind, values)) || (isViewer(view, target) && againstYou(kind, values));
  if (own) return own;
  switch (kind) {
    case "discarded":
      return gettext("%(name)s discarded the %(tile)s.", values);
    case "named_colour":
      return gettext("The pile is now %(colour)s.", values);
    case "kept":
      return gettext("%(name)s kept the tile.", values);
    case "swiped":
      return gettext("%(name)s swiped a Wild with the %(tile)s.", values);
    case "free_action":
      return gettext("That earns a free action, against %(target)s.", values);
    case "called":
      return gettext("%(name)s called “Rumbaroo!”", values);
    case "forgot_call":
      return gettext("%(name)s was down to one tile and did not call “Rumbaroo!”", values);
    case "owes_turn":
      return gettext("%(name)s will miss a turn.", values);
    case "missed_turn":
      return gettext("%(name)s misses a turn.", values);
    case "reversed":
      return gettext("Play turns round.");
    case "sent_back":
      return gettext("The Boomerang sent the %(tile)s back to %(target)s.", values);
    case "tucked":
      return tile
        ? gettext("You tucked the %(tile)s into your pouch.", values)
        : gettext("%(name)s tucked a tile into their pouch.", values);
    case "stole":
      return gettext("The Dingo took the %(tile)s from the table.", values);
    case "mob_began":
      return gettext("Everyone picks a tile to pass on.");
    case "picked":
      return gettext("%(name)s has picked for the Mob.", values);
    case "gave":
      if (!tile) return gettext("%(name)s passed a tile to %(target)s.", values);
      return isYours
        ? gettext("You passed the %(tile)s to %(target)s.", values)
        : gettext("%(name)s passed you the %(tile)s.", values);
    case "swapped":
      if (!tile) return gettext("%(name)s and %(target)s swapped a tile.", values);
      return isYours
        ? gettext("%(target)s got your %(tile)s, and you got the %(other)s.", values)
        : gettext("%(name)s got your %(other)s, and you got the %(tile)s.", values);
    case "buried":
      return tile
        ? gettext("Your %(tile)s went under the pile.", values)
        : gettext("One of %(name)s’s tiles went under the pile.", values);
    case "croc_set":
      return gettext("%(target)s must snap back or draw %(count)s.", values);
    case "took_croc":
      return gettext("The Croc got %(name)s.", values);
    case "called_number":
      return gettext("The Didgeridoo calls for a tile numbered %(count)s.", values);
    case "fitted":
      return gettext("%(name)s’s %(tile)s went onto a meld.", values);
    case "fizzled":
      return gettext("With too few tiles to move, nothing happens.");
    default:
      return null;
  }
}

/**
 * @param {string} kind
 * @param {Record<string, string | number>} values
 */
function aboutYou(kind, values) {
  return {
    discarded: gettext("You discarded the %(tile)s.", values),
    kept: gettext("You kept the tile."),
    swiped: gettext("You swiped a Wild with the %(tile)s.", values),
    called: gettext("You called “Rumbaroo!”"),
    forgot_call: gettext("You were down to one tile and did not call “Rumbaroo!”"),
    owes_turn: gettext("You will miss a turn."),
    missed_turn: gettext("You miss a turn."),
    picked: gettext("You have picked for the Mob."),
    took_croc: gettext("The Croc got you."),
    fitted: gettext("Your %(tile)s went onto a meld.", values),
  }[kind];
}

/**
 * @param {string} kind
 * @param {Record<string, string | number>} values
 */
function againstYou(kind, values) {
  return {
    free_action: gettext("That earns a free action, against you."),
    sent_back: gettext("The Boomerang sent the %(tile)s back to you.", values),
    croc_set: gettext("You must snap back or draw %(count)s.", values),
  }[kind];
}
