/** The end of a round, with the hands turned over, and of a match, with the standings. */

import { button, element, rebuild } from "../../lib/dom.js";
import { faceElement } from "../../lib/faces.js";
import { gettext, isolate, listed, ngettext } from "../../lib/i18n.js";
import { roundWords, seatName } from "../render/words.js";
import { rematch, rematchFacts, waitingFor } from "./rematch.js";
import { renderStandings, sharers } from "./standings.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Table } from "../table.js" */

/** @type {Record<string, string>} Those that cut a match short. */
const ENDINGS = {
  agreement: gettext("It was finished early, by agreement."),
  stopped: gettext("It was finished early by its only player."),
  no_score: gettext("It was finished early, before anyone scored. It counts for nothing."),
  others_left: gettext("It was finished early, as only one player was still in it."),
  resigned: gettext("It was finished early, by resignation."),
  time: gettext("The organiser called time."),
  lapsed: gettext("It was closed, as nobody had played for a long time."),
  nobody_left: gettext("It was closed, as none of its players could return."),
  moderator: gettext("A moderator closed it."),
  unrecorded: gettext("It was closed unfinished."),
};

/** Each is rebuilt by itself, so that someone getting ready does not interrupt the count. */
const head = element("div", { class: "results-head" });
const list = element("ol", { class: "standings", tabindex: 0, "aria-label": gettext("Standings") });
const foot = element("div", { class: "results-foot" });

// Everyone presses Rematch at about the same time, and a button that is replaced loses its tap.
const PRESS_MS = 700;
let pressedAt = -Infinity;
foot.addEventListener("pointerdown", () => (pressedAt = performance.now()));
foot.addEventListener("click", () => (pressedAt = -Infinity));

/**
 * Of the round, or of the match once that is over.
 * @param {MatchView} view
 */
export function winnerOf(view) {
  return view.status === "playing" ? (view.round.outcome?.winner ?? null) : view.winner;
}

/**
 * A match that ended early may have no outcome to show, only its standings.
 * @param {MatchView} view
 * @param {Table} table
 * @param {() => void} peek
 */
export function results(view, { session, game, redraw, days }, peek) {
  const winner = winnerOf(view);
  const isOver = view.status !== "playing";
  const champion = view.seats[winner ?? -1];
  const words = [headline(view, winner), howItEnded(view)];
  head.classList.toggle("is-final", isOver && Boolean(champion));
  rebuild(head, [words, champion?.face], () => [
    champion && element("span", { class: "champion" }, faceElement(champion.face)),
    element(
      "div",
      {},
      element("h2", { id: "panel-title" }, words[0]),
      element("p", {}, words[1]),
    ),
  ]);
  renderStandings(list, view, winner, game);
  if (performance.now() - pressedAt < PRESS_MS) {
    setTimeout(redraw, PRESS_MS);
    return [head, list, foot];
  }
  const facts = [view.id, view.round.number, view.status, view.you, view.seats, rematchFacts(session)];
  rebuild(foot, facts, () => [
    ...(isOver ? withReview(view, rematch(session)) : nextRound(view, session, days)),
    element(
      "p",
      { class: "afterwards" },
      button(gettext("See the table"), peek, "peek"),
      ...(view.you >= 0 || !view.private ? afterwards(view) : []),
      isOver && view.pace === "days" && days?.wayOn.link,
      isOver && challenge(view),
      isOver && view.seats[view.you]?.member === false && signUp(),
    ),
  ]);
  return [head, list, foot];
}

/**
 * It joins the last row of buttons, since a full table leaves no room for another.
 * @param {MatchView} view
 * @param {ReturnType<typeof rematch>} ways
 */
function withReview({ id, you }, ways) {
  const link = { class: "button", href: `/matches/${id}/review/`, target: "_blank" };
  const row = ways.at(-1);
  if (row && you >= 0) row.prepend(element("a", link, gettext("Your review")));
  return ways;
}

/** @param {MatchView} view */
function challenge({ id, seats, you }) {
  const hasCompany = you >= 0 && seats.some((seat, number) => number !== you && !seat.rival);
  return hasCompany && element("a", { href: `/matches/${id}/challenge/` }, gettext("Challenge"));
}

function signUp() {
  const href = `/account/sign-up/?next=${encodeURIComponent(location.pathname)}`;
  return element("a", { href }, gettext("Sign up to keep your matches"));
}

/**
 * In a tab of their own, so that the player stays at the table.
 * @param {MatchView} view
 */
function afterwards({ id, round, same_deals: isShared }) {
  // The match's page knows which deals other tables are still playing.
  if (isShared)
    return [element("a", { href: `/matches/${id}/`, target: "_blank" }, gettext("Scores and replays"))];
  const path = `/matches/${id}/rounds/${round.number}/`;
  return [
    element("a", { href: path, target: "_blank" }, gettext("Replay and review")),
    element("a", { href: `${path}deal/`, target: "_blank" }, gettext("Check this deal")),
  ];
}

/**
 * @param {MatchView} view
 * @param {number | null} winner
 */
function headline(view, winner) {
  const { status, ending, seats, you, round } = view;
  if (status === "voided") return gettext("This match was voided");
  if (status === "abandoned") return gettext("This match was abandoned");
  if (ending === "no_score") return gettext("The match ended with no result");
  const isOver = status !== "playing";
  const names = listed(sharers(view).map((seat) => seatName(view, seat)));
  if (names) return gettext("%(names)s share first place", { names });
  if (winner === null)
    return isOver ? gettext("The match is a draw") : gettext("Nobody wins this round");
  const values = { name: isolate(seats[winner]?.name ?? ""), number: round.number };
  if (isOver)
    return winner === you
      ? gettext("You win the match!")
      : gettext("%(name)s wins the match", values);
  return winner === you
    ? gettext("You win round %(number)s!", values)
    : gettext("%(name)s wins round %(number)s", values);
}

/** @param {MatchView} view */
function howItEnded(view) {
  const { target, rounds, status, ending: code, round } = view;
  if (status === "voided") return gettext("It counts for nothing.");
  const cutShort = ENDINGS[code ?? ""] ?? "";
  if (status === "abandoned") return `${cutShort} ${gettext("It counts for nothing.")}`;
  if (cutShort || !round.outcome) return cutShort;
  const { blocked, winner, points, scores } = round.outcome;
  const ending = !blocked
    ? ngettext(
        "The other hands count %(count)s point.",
        "The other hands count %(count)s points.",
        points,
      )
    : winner === null
      ? gettext("Everyone passed, and the lowest hands were level.")
      : scores.some((gain) => gain < 0)
        ? gettext("Everyone passed, so the others pay the lowest hand the difference.")
        : gettext("Everyone passed, so the lowest hand scores the others.");
  if (rounds) return `${roundWords(view)} · ${ending}`;
  const goal =
    target && status === "playing" ? gettext("First to %(target)s wins.", { target }) : "";
  return `${ending} ${goal}`;
}

/**
 * @param {MatchView} view
 * @param {Session} session
 * @param {Table["days"]} days In a recap, the next round has been dealt already.
 */
function nextRound(view, session, days) {
  if (days?.recap) return [button(gettext("Next round"), () => days.recap?.onward(), "button primary")];
  const awaited = view.seats.filter(
    (seat) => seat.presence === "here" && !seat.rival && !seat.ready,
  );
  if (view.you < 0 || view.seats[view.you]?.ready) return [waitingFor(awaited)];
  const ready = () => session.command({ type: "ready", round: view.round.number });
  return [button(gettext("Next round"), ready, "button primary")];
}
