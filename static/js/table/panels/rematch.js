/** What follows a match: asking for a rematch, and who is waited for. */

import { button, element } from "../../lib/dom.js";
import { gettext, isolate, listed } from "../../lib/i18n.js";

/** @import { Session } from "../../room/session.js" */

/** @param {Session} session */
export function rematch(session) {
  const leave = button(gettext("Leave"), () => session.leave());
  if (session.isWatching) {
    const sit = button(
      gettext("Take a seat for the rematch"),
      () => session.command({ type: "sit" }),
      "button primary",
    );
    return [element("div", { class: "row" }, session.hasFreeSeat && sit, leave)];
  }
  const players = session.room?.players.filter((player) => !player.left) ?? [];
  const awaited = players.filter((player) => !player.wants_rematch && !player.rival);
  const keen = players.filter((player) => player.wants_rematch).map(({ name }) => isolate(name));
  const youAgreed = !awaited.some((player) => player.id === session.playerId);
  const agree = () => session.command({ type: "rematch" });
  return [
    players.length < 2
      ? element("p", { class: "waiting" }, gettext("Everyone else has left."))
      : youAgreed
        ? waitingFor(awaited)
        : keen.length > 0 &&
          element(
            "p",
            { class: "waiting" },
            gettext("Ready for a rematch: %(names)s", { names: listed(keen) }),
          ),
    element(
      "div",
      { class: "row" },
      players.length > 1 && !youAgreed && button(gettext("Rematch"), agree, "button primary"),
      session.isHost &&
        button(gettext("Back to the lobby"), () => session.command({ type: "reopen" })),
      leave,
    ),
  ];
}

/** @param {{name: string}[]} players */
export function waitingFor(players) {
  const names = listed(players.map(({ name }) => isolate(name)));
  const text = names
    ? gettext("Waiting for %(names)s", { names })
    : gettext("The next deal is coming.");
  return element("p", { class: "waiting" }, text);
}
