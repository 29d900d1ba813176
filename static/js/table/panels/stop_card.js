/** The card over the felt when play has stopped: for results, a pause, or a player who has left. */

import { button, byId, element, rebuild, setAttribute } from "../../lib/dom.js";
import { LANGUAGE, gettext, isolate } from "../../lib/i18n.js";
import { lapseWarning } from "./costs.js";
import { Curtain } from "./curtain.js";
import { results } from "./results.js";
import { ownAbsence } from "./stand_ins.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Table } from "../table.js" */

const COVERED = ".felt-frame, .floats, .rack, .tools, .controls";

/** @type {Curtain | undefined} */
let curtain;

/**
 * @param {MatchView} view
 * @param {Table} table
 */
export function renderPanel(view, table) {
  const [panel, card] = [byId("panel"), byId("panel-card")];
  curtain ??= new Curtain(card, table.redraw);
  const hasResults = Boolean(view.round.outcome) || view.status !== "playing";
  curtain.follow(view, hasResults);
  const stop = stopNotice(view, table.session);
  const showsResults = !stop && hasResults && !curtain.isWaiting;
  const isPeeking = showsResults && curtain.isPeeking;
  const [wasOpen, hadFocus] = [!panel.hidden, card.contains(document.activeElement)];
  panel.hidden = !stop && !showsResults;
  panel.classList.toggle("is-peeking", isPeeking);
  card.classList.toggle("results", showsResults && !isPeeking);
  card.classList.toggle("is-crowded", view.seats.length > 3);
  for (const covered of panel.parentElement?.querySelectorAll(COVERED) ?? [])
    cover(covered, !panel.hidden && !isPeeking);
  const { peek } = curtain;
  if (stop) {
    rebuild(card, [view.id, stop.title, stop.text, Boolean(stop.action)], () => [
      element("h2", { id: "panel-title" }, stop.title),
      element("p", {}, stop.text),
      stop.action,
    ]);
  } else if (isPeeking) {
    rebuild(card, "peeking", () => [
      element("h2", { id: "panel-title", class: "unseen" }, gettext("The table, as it ended")),
      button(gettext("Back to the results"), () => peek(false), "button primary"),
    ]);
  } else {
    const parts = showsResults ? results(view, table, () => peek(true)) : [];
    rebuild(card, parts.length, () => parts);
  }
  if (!panel.hidden && (!wasOpen || hadFocus) && !card.contains(document.activeElement))
    card.focus();
  if (showsResults) curtain.rise(view);
}

/**
 * @param {Element} part
 * @param {boolean} isCovered
 */
function cover(part, isCovered) {
  part.toggleAttribute("inert", isCovered);
  // Safari 15.4 knows nothing of that attribute.
  if ("inert" in HTMLElement.prototype) return;
  setAttribute(part, "aria-hidden", isCovered && "true");
  part[isCovered ? "addEventListener" : "removeEventListener"]("focusin", focusCard);
}

function focusCard() {
  byId("panel-card").focus();
}

/**
 * @param {MatchView} view
 * @param {Session} session
 */
function stopNotice(view, session) {
  if (view.status !== "playing") return null;
  if (view.held) {
    const text =
      view.held_by === "organiser"
        ? gettext("The organiser paused every table. The clock is stopped.")
        : gettext("A moderator paused the match. The clock is stopped.");
    return { title: gettext("Paused"), text, action: null };
  }
  if (view.seats[view.you]?.placed_by === "resigned") {
    const action = element("a", { class: "button primary", href: "/" }, gettext("Home page"));
    return { title: gettext("You have resigned"), text: gettext("The others play on."), action };
  }
  if (view.seats[view.you]?.presence === "left") {
    return {
      title: gettext("Still there?"),
      text: `${ownAbsence(view)} ${gettext("A computer rival keeps your seat until you are back.")}`,
      action: button(gettext("I’m back"), () => session.command({ type: "back" }), "button primary"),
    };
  }
  const pausedBy = view.seats[view.paused_by ?? -1];
  if (!pausedBy) return null;
  const name = isolate(pausedBy.name);
  const resume = () => session.command({ type: "resume" });
  return {
    title: gettext("Paused"),
    text: `${gettext("%(name)s paused the match. The clock is stopped.", { name })} ${pauseLimit(view)}`,
    action: view.you >= 0 && button(gettext("Resume"), resume, "button primary"),
  };
}

/** @param {MatchView} view */
function pauseLimit(view) {
  if (!view.pause_ends_at) return lapseWarning(view);
  const end = new Date(view.pause_ends_at);
  if (view.pace === "days") {
    const date = end.toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
    return gettext("Play goes on at %(date)s.", { date });
  }
  const time = end.toLocaleTimeString(LANGUAGE, { timeStyle: "short" });
  return gettext("Play goes on at %(time)s, unless everyone has gone by then.", { time });
}
