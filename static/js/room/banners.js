/** What needs saying above either screen: a lost connection, or a question for the table. */

import { button, byId, element, rebuild } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { claimQuestions } from "./claim_questions.js";
import { matchQuestions } from "./match_questions.js";
import { NoticeQueue } from "./notice_queue.js";
import { wordsOf } from "./notice_words.js";

/** @import { ChatLine } from "./chat.js" */
/** @import { Command } from "./messages.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{text: string, command: Command, yes?: string, no?: string}} Question */

/** @type {Record<string, string>} */
const TROUBLES = {
  lost: gettext("Reconnecting…"),
  crowded: gettext("Too many game tabs are open. Close some, and this one connects."),
};

const notices = new NoticeQueue();

/** @param {Session} session */
export function renderBanners(session) {
  const lost = TROUBLES[session.connection];
  const questions = session.isWatching
    ? []
    : [...claimQuestions(session), ...matchQuestions(session)];
  const redraw = () => renderBanners(session);
  const notice = notices.current(session, redraw);
  rebuild(byId("banners"), [lost, questions, notice], () => [
    notice && noticeBanner(notice, redraw),
    lost && element("p", { class: "banner banner-offline" }, lost),
    ...questions.map(({ text, command, yes, no }) =>
      element(
        "div",
        { class: "banner" },
        element("p", {}, text),
        no && button(no, () => session.command({ ...command, agree: false }), "button small"),
        yes &&
          button(yes, () => session.command({ ...command, agree: true }), "button small primary"),
      ),
    ),
  ]);
}

/**
 * At the table, banners and toasts join what floats on the felt, so that none hides another.
 * @param {boolean} isAtTable
 */
export function placeNotices(isAtTable) {
  const overFelt = byId("panel").hidden ? "floats" : "alerts";
  const homes = { banners: isAtTable ? "alerts" : "room", toast: isAtTable ? overFelt : "room" };
  for (const [id, home] of Object.entries(homes))
    if (byId(id).parentElement?.id !== home) byId(home).prepend(byId(id));
}

/**
 * @param {ChatLine} notice
 * @param {() => void} redraw
 */
function noticeBanner(notice, redraw) {
  const read = () => {
    notices.dismiss(notice);
    redraw();
  };
  // A sentence with a code says for itself whose it is.
  const from = !notice.code && element("strong", {}, gettext("Moderator:"), " ");
  return element(
    "div",
    { class: "banner banner-notice" },
    element("p", {}, from, element("bdi", {}, wordsOf(notice))),
    button(gettext("OK"), read, "button small"),
  );
}
