/** What needs saying above either screen: a lost connection, or a question for the table. */

import { button, byId, element, rebuild } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { claimQuestions } from "./claim_questions.js";
import { matchQuestions } from "./match_questions.js";

/** @import { Command } from "./messages.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{text: string, command: Command, yes?: string, no?: string}} Question */

/** @type {Record<string, string>} */
const TROUBLES = {
  lost: gettext("Reconnecting…"),
  crowded: gettext("Too many game tabs are open. Close some, and this one connects."),
};

/** @type {number | undefined} Notices from before this page opened stay in the chat. */
let noticesRead;

/** @param {Session} session */
export function renderBanners(session) {
  const lost = TROUBLES[session.connection];
  const questions = session.isWatching
    ? []
    : [...claimQuestions(session), ...matchQuestions(session)];
  const notices = session.room?.chat.filter(({ person }) => person === null) ?? [];
  if (session.room) noticesRead ??= notices.at(-1)?.id ?? 0;
  const unread = notices.filter(({ id }) => id > (noticesRead ?? 0));
  rebuild(byId("banners"), [lost, questions, unread], () => [
    ...unread.map(({ id, text }) => {
      const read = () => {
        noticesRead = id;
        renderBanners(session);
      };
      const from = element("strong", {}, gettext("Moderator:"));
      return element(
        "div",
        { class: "banner" },
        element("p", {}, from, " ", element("bdi", {}, text)),
        button(gettext("OK"), read, "button small"),
      );
    }),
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
