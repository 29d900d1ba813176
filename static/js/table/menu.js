/** The table's menu. */

import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { ask } from "../lib/notices.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Session } from "../room/session.js" */

/** @param {Session} session */
export function enableMenu(session) {
  byId("pause").addEventListener("click", () => session.command({ type: "pause" }));
  byId("leave-match").addEventListener("click", async () => {
    const question = gettext("Leave the match?");
    const detail = gettext("The others play on. Your seat is kept, and the link brings you back.");
    const isOver = session.match?.status !== "playing";
    if (isOver || (await ask(question, detail, gettext("Leave")))) await session.leave();
  });
}

/** @param {MatchView} view */
export function renderMenu(view) {
  byId("pause").hidden = !view.private || view.status !== "playing" || view.paused_by !== null;
  const values = { number: view.round.number, target: view.target ?? 0 };
  setText(
    byId("match-length"),
    view.target
      ? gettext("Round %(number)s, first to %(target)s", values)
      : gettext("A single round"),
  );
}
