/** The table's menu. */

import { byId, setAttribute, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { ask } from "../../lib/notices.js";
import { differences, howToPlayUrl } from "../../room/rules_summary.js";
import { roundWords } from "../render/words.js";
import { costOfFinishing, costOfLeaving, costOfResigning, lapseWarning } from "./costs.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */

/** @param {Session} session */
export function enableMenu(session) {
  byId("pause").addEventListener("click", () => session.command({ type: "pause" }));
  byId("finish").addEventListener("click", async () => {
    const question = gettext("Finish the match now?");
    const view = session.match;
    if (!view) return;
    const others = view.seats.filter(
      (seat, number) => number !== view.you && !seat.rival && seat.presence !== "left",
    );
    const who = others.length ? gettext("Everyone must agree.") : gettext("It ends at once.");
    const detail = `${who} ${costOfFinishing(view)}`;
    if (await ask(question, detail, gettext("Finish"), whileItCosts(session, costOfFinishing)))
      await session.command({ type: "finish", agree: true });
  });
  byId("resign").addEventListener("click", async () => {
    if (!session.match) return;
    const [question, cost] = [gettext("Resign the match?"), costOfResigning(session.match)];
    if (await ask(question, cost, gettext("Resign"), whileItCosts(session, costOfResigning)))
      await session.command({ type: "resign" });
  });
  byId("leave-match").addEventListener("click", async () => {
    const question = gettext("Leave the match?");
    const view = session.match;
    const isFree = session.isWatching || view?.status !== "playing";
    const stands = whileItCosts(session, costOfLeaving);
    if (isFree || (await ask(question, costOfLeaving(view), gettext("Leave"), stands)))
      await session.leave();
  });
}

/**
 * A question that names a cost stands while the match is played and the cost is the same.
 * @param {Session} session
 * @param {(view: MatchView) => string} costOf
 */
function whileItCosts(session, costOf) {
  const cost = () => session.match?.status === "playing" && costOf(session.match);
  const named = cost();
  return () => cost() === named;
}

/** @param {MatchView} view */
export function houseRules(view) {
  return gettext("House rules: %(rules)s", { rules: differences(view).join(" · ") });
}

/** @param {MatchView} view */
export function renderMenu(view) {
  const isOut = view.you < 0 || view.status !== "playing";
  byId("pause").hidden = isOut || !view.private || view.paused_by !== null || !!view.refereed;
  const pauses = view.seats[view.you]?.pauses_left ?? null;
  byId("pause").toggleAttribute("disabled", pauses === 0);
  setText(
    byId("pause"),
    pauses === null
      ? gettext("Pause the match")
      : ngettext("Pause the match (%(count)s left)", "Pause the match (%(count)s left)", pauses),
  );
  const hasLeft = view.seats[view.you]?.presence === "left";
  byId("resign").hidden = isOut || hasLeft || !!view.held;
  byId("finish").hidden = byId("resign").hidden || !!view.refereed;
  // By the day, the clock plays on for whoever does not.
  byId("match-lapses").hidden = !view.lapses_at || (view.pace === "days" && !view.paused);
  setText(byId("match-lapses"), lapseWarning(view));
  setText(byId("fingerprint"), view.round.seed_hash);
  setText(byId("match-length"), roundWords(view));
  byId("match-rules").hidden = !differences(view).length;
  setText(byId("match-rules"), houseRules(view));
  setAttribute(byId("match-how-to-play"), "href", howToPlayUrl(view));
}
