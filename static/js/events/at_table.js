/** At a club night's table, the end of the match leads back to the night, and to the next table. */

import { button, byId, closest, element, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { remember } from "../lib/storage.js";

/** @import { Session } from "../room/session.js" */

const SECONDS_ON_RESULTS = 20;
const POLL_SECONDS = 3;

/**
 * @param {Session} session
 * @param {string} eventUrl
 */
export function leadBack(session, eventUrl) {
  const note = element("p", { class: "waiting" });
  const back = element("a", { class: "button primary", href: eventUrl }, gettext("Back to the club night"));
  const stay = button(gettext("Stay here"), () => {
    secondsLeft = null;
    back.focus();
    showCount();
  });
  /** @type {number | null} Null for someone who stays, or who came to see a finished match. */
  let secondsLeft = "inPlay" in byId("room").dataset ? SECONDS_ON_RESULTS : null;
  let ticks = 0;

  function showCount() {
    note.hidden = stay.hidden = secondsLeft === null;
    setText(
      note,
      ngettext(
        "Back to the standings in %(count)s second",
        "Back to the standings in %(count)s seconds",
        secondsLeft ?? 0,
      ),
    );
  }

  async function goToNextTable() {
    const { table } = await (await fetch(`${eventUrl}seat/`)).json();
    if (table && table !== location.pathname) location.assign(table);
  }

  function tick() {
    const { match } = session;
    if (!match || match.status === "playing" || document.hidden) return;
    if (secondsLeft === 0) {
      secondsLeft = null;
      location.assign(eventUrl);
    } else {
      if (secondsLeft !== null) secondsLeft -= 1;
      if (++ticks % POLL_SECONDS === 0) goToNextTable().catch(() => {});
    }
    showCount();
  }

  remember("event-table", location.pathname);
  document.addEventListener("click", ({ target }) => {
    if (closest(target, ".peek") && session.match?.status !== "playing") secondsLeft = null;
  });
  session.wayOn = () => [note, back, element("div", { class: "row" }, stay)];
  showCount();
  setInterval(tick, 1000);
}
