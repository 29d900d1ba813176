/** Someone asks for a seat, and the table answers. */

import { gettext, isolate } from "../lib/i18n.js";

/** @import { Question } from "./banners.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Question[]}
 */
export function claimQuestions({ room, isHost }) {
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
