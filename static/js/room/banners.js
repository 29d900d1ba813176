/** What needs saying above either screen: a lost connection, or a question for the table. */

import { button, byId, element, rebuild } from "../lib/dom.js";
import { gettext, isolate, listed } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";

/** @import { Command } from "./messages.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{text: string, command: Command, yes?: string, no?: string}} Question */

/** @type {Record<string, string>} */
const TROUBLES = {
  lost: gettext("Reconnecting…"),
  crowded: gettext("Too many game tabs are open. Close some, and this one connects."),
};

let wasAsking = false;
/** @type {number | undefined} Notices from before this page opened stay in the chat. */
let noticesRead;

/** @param {Session} session */
export function renderBanners(session) {
  const isAsking = session.match?.seats[session.match.you]?.wants_finish ?? false;
  if (wasAsking && !isAsking && session.match?.status === "playing")
    toast(gettext("The match goes on."));
  wasAsking = isAsking && session.match?.status === "playing";
  const lost = TROUBLES[session.connection];
  const questions = session.isWatching
    ? []
    : [...claims(session), ...finishVote(session), ...lastOneLeft(session)];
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

/**
 * @param {Session} session
 * @returns {Question[]}
 */
function claims({ room, isHost }) {
  return (room?.claims ?? [])
    .filter((claim) => isHost || !claim.for_rival)
    .map((claim) => {
      const names = { name: isolate(claim.name), claimant: isolate(claim.claimant) };
      return {
        text: claim.for_rival
          ? gettext("%(claimant)s has arrived, and asks for %(name)s’s seat.", names)
          : gettext("Someone says they are %(name)s, and asks for that seat back.", names),
        command: { type: "answer_claim", claim: claim.id },
        yes: gettext("Let them in"),
        no: claim.for_rival ? gettext("Not now") : gettext("Not them"),
      };
    });
}

/**
 * @param {Session} session
 * @returns {Question[]}
 */
function finishVote({ match }) {
  const keen = match?.status === "playing" ? match.seats.filter((seat) => seat.wants_finish) : [];
  if (!match || !keen.length) return [];
  const command = { type: "finish" };
  if (match.seats[match.you]?.wants_finish) {
    return [
      {
        text: gettext("Waiting for the others to agree to finish."),
        command,
        no: gettext("Play on"),
      },
    ];
  }
  const names = listed(keen.map(({ name }) => isolate(name)));
  const text = gettext("%(names)s would like to finish now. Whoever leads wins.", { names });
  return [{ text, command, yes: gettext("Finish"), no: gettext("Play on") }];
}

/**
 * @param {Session} session
 * @returns {Question[]}
 */
function lastOneLeft({ match }) {
  const isAlone = match?.seats.every(
    ({ presence }, seat) => (presence === "left") === (seat !== match.you),
  );
  if (!match?.rated || match.status !== "playing" || !isAlone) return [];
  return [
    {
      text: gettext("Everyone else has left."),
      command: { type: "finish" },
      yes: gettext("Claim the win"),
    },
  ];
}
