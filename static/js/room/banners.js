/** What needs saying above either screen: a lost connection, or someone asking for a seat. */

import { button, byId, element, rebuild } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function renderBanners(session) {
  const lost = session.connection === "lost";
  const claims = session.room?.claims ?? [];
  rebuild(byId("banners"), [lost, claims], () => [
    lost && element("p", { class: "banner banner-offline" }, gettext("Reconnecting…")),
    ...claims.map((claim) => {
      const answer = (/** @type {boolean} */ agree) => () =>
        session.command({ type: "answer_claim", claim: claim.id, agree });
      const text = gettext("Someone says they are %(name)s, and asks for that seat back.", {
        name: isolate(claim.name),
      });
      return element(
        "div",
        { class: "banner" },
        element("p", {}, text),
        button(gettext("Not them"), answer(false), "button small"),
        button(gettext("Let them in"), answer(true), "button small primary"),
      );
    }),
  ]);
}
