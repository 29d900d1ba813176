/** Saying that a stand-in is about to take a seat, and why one has. */

import { gettext, isolate, ngettext } from "../../lib/i18n.js";
import { seatName } from "../render/words.js";
import { standInAllowance } from "./costs.js";

/** @import { MatchView } from "../../room/messages.js" */

/** Someone who is here and thinking is not hurried before the last of their time. */
const WARNING_MINUTES = 10;

/**
 * @param {MatchView} view
 * @param {number} now On the server's clock.
 */
export function takeoverWarning(view, now) {
  for (const [seat, { takeover }] of view.seats.entries()) {
    if (!takeover) continue;
    // Rounded, as a time that has just been set is a hair over or under its whole minutes.
    const minutes = Math.max(Math.round((takeover.at - now) / 60_000), 1);
    if (minutes > WARNING_MINUTES) continue;
    const values = { name: seatName(view, seat) };
    if (seat === view.you) {
      return ngettext(
        "Move within %(count)s minute, or a stand-in plays for you.",
        "Move within %(count)s minutes, or a stand-in plays for you.",
        minutes,
      );
    }
    return takeover.absence !== "idle"
      ? ngettext(
          "%(name)s is away. A stand-in takes over in %(count)s minute.",
          "%(name)s is away. A stand-in takes over in %(count)s minutes.",
          minutes,
          values,
        )
      : ngettext(
          "If %(name)s does not move, a stand-in takes over in %(count)s minute.",
          "If %(name)s does not move, a stand-in takes over in %(count)s minutes.",
          minutes,
          values,
        );
  }
  return "";
}

/**
 * One for each seat that a rival has taken, and for the viewer's until they move again.
 * @param {MatchView} view
 */
export function takeoverReports(view) {
  return view.seats
    .map((_, seat) => (seat === view.you ? ownAbsence(view) : othersAbsence(view, seat)))
    .filter(Boolean);
}

/** @param {MatchView} view */
export function ownAbsence(view) {
  /** @type {Record<string, string>} */
  const reasons = {
    left: gettext("You left, so a stand-in took your seat."),
    timeouts: gettext("You ran out of time three turns running, so a stand-in took your seat."),
    away: gettext("You were away for five minutes on your turn, so a stand-in took your seat."),
    no_show: gettext("You were away on your turn, so a stand-in took your seat."),
    idle: gettext("You made no move for half an hour, so a stand-in took your seat."),
  };
  const reason = reasons[view.seats[view.you]?.absence ?? ""];
  return reason ? `${reason} ${standInAllowance(view)}`.trim() : "";
}

/**
 * @param {MatchView} view
 * @param {number} number
 */
function othersAbsence(view, number) {
  const seat = view.seats[number];
  if (seat?.presence !== "left") return "";
  const values = { name: isolate(seat.replaces ?? seat.name) };
  if (seat.placed_by === "resigned") return gettext("%(name)s has resigned. A stand-in plays.", values);
  switch (seat.absence) {
    case "removed":
      return gettext("%(name)s is out of the match. A computer rival has that seat.", values);
    case "timeouts":
      return gettext("%(name)s ran out of time three turns running. A stand-in plays.", values);
    case "away":
      return gettext("%(name)s was away for five minutes. A stand-in plays.", values);
    case "no_show":
      return gettext("%(name)s is not at the table. A stand-in plays.", values);
    case "idle":
      return gettext("%(name)s made no move for half an hour. A stand-in plays.", values);
    default:
      return gettext("%(name)s has left. A stand-in plays.", values);
  }
}
