/** Rumbaroo's lines of the log. A line that has no tiles is one whose tiles are not ours to see. */

import { gettext, ngettext } from "../../lib/i18n.js";
import { COLOUR_NAMES, isViewer, seatName } from "../../table/render/words.js";
import { nameOf } from "./actions.js";
import { playOf } from "./play.js";

/** @import { Line, MatchView } from "../../room/messages.js" */

const SECRETS = new Set(["tucked", "gave", "swapped", "buried"]);

/**
 * @param {Line} line
 * @param {MatchView} view
 */
export function describe(line, view) {
  const { seat, target, tiles = [], count = 0, colour = "" } = line;
  const kind = kindAsItStands(line, view);
  // The words for a secret say "you", which is not how a stand-in's moves are told.
  const isTold = !SECRETS.has(kind) || isViewer(view, seat) || isViewer(view, target);
  const [tile = "", other = ""] = isTold ? tiles.map(nameOf) : [];
  const names = { name: seatName(view, seat), target: seatName(view, target) };
  const { pool } = playOf(view);
  const values = { ...names, tile, other, count, pool, colour: COLOUR_NAMES[colour] ?? "" };
  const isYours = isViewer(view, seat);
  const own =
    (isYours && aboutYou(kind, values)) || (isViewer(view, target) && againstYou(kind, values));
  if (own) return String(own);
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
    case "has_missed_turn":
      return gettext("%(name)s missed a turn.", values);
    case "pouch_full":
      return gettext("%(name)s’s pouch was full already, so nothing was tucked.", values);
    case "nothing_to_take":
      return gettext("No meld could spare a tile, so the Dingo took nothing.");
    case "out_by_didgeridoo":
      return gettext("The Didgeridoo took %(name)s’s last tile, and that wins the round.", values);
    case "croc_outgrows_pool":
      return pool
        ? ngettext(
            "%(target)s must snap back or draw the pool’s last tile.",
            "%(target)s must snap back or draw the pool’s last %(count)s tiles.",
            pool,
            names,
          )
        : gettext("The pool is empty, so the Croc costs only the turn.");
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
      return ngettext(
        "%(target)s must snap back or draw %(count)s tile.",
        "%(target)s must snap back or draw %(count)s tiles.",
        count,
        names,
      );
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
 * Two lines would be untrue beside the table as it now is, and take other words.
 * @param {Line} line
 * @param {MatchView} view
 */
function kindAsItStands({ kind, seat, count = 0 }, view) {
  const { turn, croc, pool } = playOf(view);
  if (kind === "missed_turn" && seat === turn) return "has_missed_turn";
  return kind === "croc_set" && count === croc && pool < croc ? "croc_outgrows_pool" : kind;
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
    has_missed_turn: gettext("You missed a turn."),
    pouch_full: gettext("Your pouch was full already, so nothing was tucked."),
    out_by_didgeridoo: gettext("The Didgeridoo took your last tile, and that wins you the round."),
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
    croc_set: ngettext(
      "You must snap back or draw %(count)s tile.",
      "You must snap back or draw %(count)s tiles.",
      Number(values.count),
    ),
    croc_outgrows_pool:
      values.pool &&
      ngettext(
        "You must snap back or draw the pool’s last tile.",
        "You must snap back or draw the pool’s last %(count)s tiles.",
        Number(values.pool),
      ),
  }[kind];
}
