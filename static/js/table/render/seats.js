/** The players along the top: name, tiles, score and connection. */

import { byId, element, rebuild } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { named } from "../../lib/names.js";
import { STRENGTHS, isViewer } from "./words.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../game_part.js" */

const PRESENCE = { here: gettext("here"), away: gettext("away"), left: "" };

/**
 * @param {MatchView} view
 * @param {GamePart} game
 */
export function renderSeats(view, game) {
  const seats = view.seats.map((seat, number) => ({
    ...seat,
    tiles: view.round.play.counts[number] ?? 0,
    active: view.round.waiting.includes(number),
    badges: view.round.outcome ? [] : game.badges(view, number),
  }));
  const isAmongPeople = seats.filter((seat) => !seat.rival).length > 1;
  rebuild(byId("seats"), [seats, view.you], () =>
    seats.map((seat, number) => {
      const notes = [
        seat.presence === "away" && PRESENCE.away,
        seat.presence === "left" && !seat.rival && gettext("stand-in"),
        ...seat.badges.map(({ icon, text, label }) => figure(`badge badge-${icon}`, text, label)),
        seat.rival && !seat.badges.length && STRENGTHS[seat.rival],
        isAmongPeople &&
          seat.hints > 0 &&
          ngettext("%(count)s hint", "%(count)s hints", seat.hints),
      ];
      const isYou = isViewer(view, number);
      const byRival = seat.rival || seat.presence === "left";
      return element(
        "li",
        {
          class: isYou ? "seat is-you" : "seat",
          "data-seat": number,
          "data-presence": seat.presence,
          "aria-current": seat.active && "true",
        },
        element(
          "span",
          { class: "seat-who" },
          element("span", {
            class: byRival ? "robot" : "presence",
            role: "img",
            "aria-label": byRival ? gettext("played by the computer") : PRESENCE[seat.presence],
          }),
          ...named({ ...seat, name: isYou ? gettext("You") : seat.name }, "seat-name"),
        ),
        element(
          "span",
          { class: "seat-figures" },
          figure(
            "seat-tiles",
            seat.tiles,
            ngettext("%(count)s tile", "%(count)s tiles", seat.tiles),
          ),
          figure(
            "seat-score",
            seat.score,
            ngettext("%(count)s point", "%(count)s points", seat.score),
          ),
        ),
        element(
          "span",
          { class: "seat-notes" },
          ...notes.map((note) => (typeof note === "string" ? element("span", {}, note) : note)),
        ),
      );
    }),
  );
}

/**
 * @param {string} className
 * @param {number | string} value
 * @param {string} label
 */
function figure(className, value, label) {
  return element(
    "span",
    { class: className, role: "img", "aria-label": label, title: label },
    String(value),
  );
}
