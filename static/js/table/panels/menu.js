/** The table's menu. */

import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { ask } from "../../lib/notices.js";
import { isMuted, setMuted } from "../render/sounds.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */

/** @param {Session} session */
export function enableMenu(session) {
  const sound = byId("sound", HTMLInputElement);
  sound.checked = !isMuted();
  sound.addEventListener("change", () => setMuted(!sound.checked));
  byId("pause").addEventListener("click", () => session.command({ type: "pause" }));
  byId("finish").addEventListener("click", async () => {
    const question = gettext("Finish the match now?");
    const detail = gettext("If everyone agrees, whoever leads wins. This round is not scored.");
    if (await ask(question, detail, gettext("Finish")))
      await session.command({ type: "finish", agree: true });
  });
  byId("leave-match").addEventListener("click", async () => {
    const question = gettext("Leave the match?");
    const detail = gettext(
      "If others play on, a computer rival keeps your seat. You can come back from the home page.",
    );
    const isOver = session.isWatching || session.match?.status !== "playing";
    if (isOver || (await ask(question, detail, gettext("Leave")))) await session.leave();
  });
}

/** @param {MatchView} view */
export function renderMenu(view) {
  byId("pause").hidden =
    view.you < 0 || !view.private || view.status !== "playing" || view.paused_by !== null;
  byId("finish").hidden = view.you < 0 || view.status !== "playing";
  setText(byId("fingerprint"), view.round.seed_hash);
  const values = { number: view.round.number, target: view.target ?? 0 };
  setText(
    byId("match-length"),
    view.target
      ? gettext("Round %(number)s, first to %(target)s", values)
      : gettext("A single round"),
  );
}
