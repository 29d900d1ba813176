/** What leaving, finishing or staying away would cost, in words, from the facts that the server sends. */

import { LANGUAGE, gettext, ngettext } from "../../lib/i18n.js";
import { seatName } from "../render/words.js";

/** @import { MatchView } from "../../room/messages.js" */

/** @param {MatchView} view */
export function costOfFinishing(view) {
  const { ending, winner = null } = view.if_finished ?? {};
  if (ending === "no_score") return gettext("Nobody has scored, so it would count for nothing.");
  const result =
    winner === null
      ? gettext("First place would be shared.")
      : winner === view.you
        ? gettext("You would win.")
        : gettext("%(name)s would win.", { name: seatName(view, winner) });
  const penalties = view.seats.map((_, seat) => penalty(view, seat));
  const unscored = !view.round.outcome && gettext("This round would not be scored.");
  return [result, ...penalties, unscored].filter(Boolean).join(" ");
}

/** @param {MatchView} view */
export function costOfResigning({ rated }) {
  return rated
    ? gettext("You are placed last, whatever the score, and it counts toward your rating.")
    : gettext("You are placed last, whatever the score, and cannot come back to it.");
}

/** @param {MatchView} view */
export function costOfLeaving(view) {
  if (view.seats[view.you]?.placed_by === "resigned") return gettext("You have resigned already.");
  switch (view.on_leaving) {
    case "ends":
      return `${gettext("Everyone else has left, so the match ends now.")} ${costOfFinishing(view)}`;
    case "forfeits":
      if (!view.rated) return gettext("If the match ends while you are gone, you are placed last.");
      return `${gettext(
        "This match is rated. If it ends while you are gone you are placed last, whatever the score, and the others can end it at once.",
      )} ${standInAllowance(view)}`;
    case "waits":
      return `${howLongItWaits(view)} ${gettext("You can come back from the home page.")}`;
    default:
      return gettext(
        "A computer rival keeps your seat, and the others can finish without you. Until then you can come back from the home page.",
      );
  }
}

/**
 * A regular table's match has no date on which it lapses.
 * @param {MatchView} view
 */
function howLongItWaits(view) {
  if (view.lapses_at) return gettext("The match waits for you.");
  return view.paused_by === null
    ? gettext("Once everyone has left, it waits 3 days. Pause it first, and it waits 90.")
    : gettext("The paused match waits at this table for 90 days.");
}

/** @param {MatchView} view */
export function lapseWarning({ lapses_at: moment }) {
  if (!moment) return "";
  const date = new Date(moment).toLocaleDateString(LANGUAGE, { day: "numeric", month: "long" });
  return gettext("If nobody plays, the match closes on %(date)s.", { date });
}

/**
 * How many more of the viewer's turns a stand-in may play. Only a rated match has a limit.
 * @param {MatchView} view
 */
export function standInAllowance({ seats, you }) {
  const turns = seats[you]?.stand_in_turns_left ?? null;
  if (turns === null) return "";
  if (seats[you]?.placed_by === "stand_in")
    return gettext("A stand-in played too many of your turns, so you place behind the others.");
  if (turns === 0) return gettext("Any more turns by a stand-in place you behind the others.");
  return ngettext(
    "If a stand-in plays more than %(count)s further turn, you place behind the others.",
    "If a stand-in plays more than %(count)s further turns, you place behind the others.",
    turns,
  );
}

/**
 * @param {MatchView} view
 * @param {number} seat
 */
function penalty(view, seat) {
  const values = { name: seatName(view, seat) };
  switch (view.seats[seat]?.placed_by) {
    case "left":
      return gettext("%(name)s has left, and would be placed last.", values);
    case "resigned":
      return gettext("%(name)s has resigned, and is placed last.", values);
    case "removed":
      return gettext("The seat of a removed player would be placed last.");
    case "stand_in":
      return gettext("A stand-in played too many turns for %(name)s, who places behind.", values);
    default:
      return "";
  }
}
