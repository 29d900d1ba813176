/** What follows a match: asking for a rematch, and who is waited for. */

import { button, element } from "../../lib/dom.js";
import { gettext, isolate, listed } from "../../lib/i18n.js";

/** @import { Session } from "../../room/session.js" */

/**
 * All that `rematch` shows depends on these.
 * @param {Session} session
 */
export function rematchFacts({ room, isHost, isWatching }) {
  return [room?.players, room?.rated, room?.name, isHost, isWatching];
}

/** @param {Session} session */
export function rematch(session) {
  const { room } = session;
  if (!room) return [];
  if (session.wayOn) return session.wayOn();
  const leave = button(gettext("Leave"), () => session.leave());
  const standings =
    room.name !== "" &&
    element("a", { class: "button", href: `/r/${room.code}/standings/` }, gettext("Standings"));
  if (session.isWatching) {
    const sit = button(
      gettext("Take a seat for the rematch"),
      () => session.command({ type: "sit" }),
      "button primary",
    );
    return [session.may("sit") && sit, element("div", { class: "row" }, leave)];
  }
  const players = room.players.filter(({ id, left_out }) => !left_out || id === session.playerId);
  const awaited = players.filter((player) => !player.wants_rematch && !player.rival);
  const keen = players.filter((player) => player.wants_rematch);
  const away = room.players.filter((player) => !player.left && !player.present);
  const youAgreed = !awaited.some((player) => player.id === session.playerId);
  const areEnough = players.length >= room.fewest_seats;
  const agree = () => session.command({ type: "rematch", terms: session.room?.rematch_terms });
  const isRatedAsBefore = room.rated === Boolean(session.match?.rated);
  return [
    !areEnough && note(gettext("Everyone else has left.")),
    areEnough && youAgreed && waitingFor(awaited),
    areEnough &&
      !youAgreed &&
      keen.length > 0 &&
      note(gettext("Ready for a rematch: %(names)s", { names: namesOf(keen) })),
    areEnough &&
      room.pace === "live" &&
      away.length > 0 &&
      note(gettext("Away, and left out after a minute: %(names)s", { names: namesOf(away) })),
    areEnough &&
      !isRatedAsBefore &&
      note(
        room.rated
          ? gettext("The rematch will be rated.")
          : gettext("The rematch will not be rated."),
      ),
    areEnough && !youAgreed && button(gettext("Rematch"), agree, "button primary"),
    element(
      "div",
      { class: "row" },
      session.isHost &&
        button(gettext("Back to the lobby"), () => session.command({ type: "reopen" })),
      standings,
      leave,
    ),
  ];
}

/** @param {string} text */
function note(text) {
  return element("p", { class: "waiting" }, text);
}

/** @param {{name: string}[]} players */
function namesOf(players) {
  return listed(players.map(({ name }) => isolate(name)));
}

/** @param {{name: string}[]} players */
export function waitingFor(players) {
  const names = namesOf(players);
  const text = names
    ? gettext("Waiting for %(names)s", { names })
    : gettext("The next deal is coming.");
  return note(text);
}
