/** The card over the felt when play has stopped: for results, a pause, or a player who has left. */

import { button, byId, element, rebuild } from "../../lib/dom.js";
import { gettext, isolate } from "../../lib/i18n.js";
import { lapseWarning } from "./costs.js";
import { results } from "./results.js";
import { ownAbsence } from "./stand_ins.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { GamePart } from "../game_part.js" */

const COVERED = ".felt-frame, .tray, .rack, .controls";

/**
 * @param {MatchView} view
 * @param {{session: Session, game: GamePart}} table
 */
export function renderPanel(view, table) {
  const { session } = table;
  const { outcome } = view.round;
  const isPlaying = view.status === "playing";
  const hasLeft = isPlaying && view.seats[view.you]?.presence === "left";
  const pausedBy = isPlaying ? view.seats[view.paused_by ?? -1] : undefined;
  const isHeld = isPlaying && view.held;
  const hasResults = Boolean(outcome) || !isPlaying;
  const [panel, card] = [byId("panel"), byId("panel-card")];
  const [wasOpen, hadFocus] = [!panel.hidden, card.contains(document.activeElement)];
  panel.hidden = !(hasLeft || isHeld || pausedBy || hasResults);
  for (const covered of panel.parentElement?.querySelectorAll(COVERED) ?? [])
    covered.toggleAttribute("inert", !panel.hidden);
  const facts = [
    view.id,
    hasLeft && ownAbsence(view),
    isHeld,
    pausedBy && [pausedBy.name, pauseLimit(view)],
    hasResults && [view.status, outcome, view.seats, session.room?.players, session.isHost],
  ];
  rebuild(card, facts, () => {
    // Hands are turned over once, and not again whenever someone gets ready.
    card.classList.toggle("is-revealing", !wasOpen);
    if (isHeld) {
      return notice(
        gettext("Paused"),
        gettext("A moderator paused the match. The clock is stopped."),
        false,
      );
    }
    if (hasLeft) {
      return notice(
        gettext("Still there?"),
        `${ownAbsence(view)} ${gettext("A computer rival keeps your seat until you are back.")}`,
        button(gettext("I’m back"), () => session.command({ type: "back" }), "button primary"),
      );
    }
    if (pausedBy) {
      return notice(
        gettext("Paused"),
        `${gettext("%(name)s paused the match. The clock is stopped.", {
          name: isolate(pausedBy.name),
        })} ${pauseLimit(view)}`,
        view.you >= 0 &&
          button(gettext("Resume"), () => session.command({ type: "resume" }), "button primary"),
      );
    }
    return hasResults ? results(view, table) : [];
  });
  if (!panel.hidden && (!wasOpen || hadFocus) && !card.contains(document.activeElement))
    card.focus();
}

/** @param {MatchView} view */
function pauseLimit(view) {
  if (!view.pause_ends_at) return lapseWarning(view);
  const language = document.documentElement.lang || undefined;
  const time = new Date(view.pause_ends_at).toLocaleTimeString(language, { timeStyle: "short" });
  return gettext("Play goes on at %(time)s, unless everyone has gone by then.", { time });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement | false} action
 */
function notice(title, text, action) {
  return [element("h2", { id: "panel-title" }, title), element("p", {}, text), action];
}
