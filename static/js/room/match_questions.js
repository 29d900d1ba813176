/** What a match asks of its players: above all, whether to finish now. */

import { gettext, isolate, listed, ngettext } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";
import { costOfFinishing } from "../table/panels/costs.js";

/** @import { Question } from "./banners.js" */
/** @import { Session } from "./session.js" */

let wasAsking = false;

/**
 * @param {Session} session
 * @returns {Question[]}
 */
export function matchQuestions(session) {
  const isAsking = session.match?.seats[session.match.you]?.wants_finish ?? false;
  if (wasAsking && !isAsking && session.match?.status === "playing")
    toast(gettext("The match goes on."));
  wasAsking = isAsking && session.match?.status === "playing";
  return [...finishVote(session), ...lastOneLeft(session)];
}

/**
 * @param {Session} session
 * @returns {Question[]}
 */
function finishVote({ match }) {
  const keen = match?.status === "playing" ? match.seats.filter((seat) => seat.wants_finish) : [];
  if (!match || !keen.length || match.seats[match.you]?.presence === "left") return [];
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
  const offer = ngettext(
    "%(names)s would like to finish now.",
    "%(names)s would like to finish now.",
    keen.length,
    { names },
  );
  const text = `${offer} ${costOfFinishing(match)}`;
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
  if (!match?.rated || match.status !== "playing" || match.held || !isAlone) return [];
  return [
    {
      text: gettext("Everyone else has left."),
      command: { type: "finish" },
      yes: gettext("Claim the win"),
    },
  ];
}
