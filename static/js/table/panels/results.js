/** The end of a round, with the hands turned over, and of a match, with the standings. */

import { button, element } from "../../lib/dom.js";
import { gettext, isolate, ngettext } from "../../lib/i18n.js";
import { named } from "../../lib/names.js";
import { sorted } from "../state/rack.js";
import { tileElement } from "../render/tile_elements.js";
import { rematch, waitingFor } from "./rematch.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { GamePart } from "../game_part.js" */

/** @type {Record<string, string>} */
const PLACED_BY = {
  left: gettext("Placed last for leaving."),
  stand_in: gettext("Placed behind the others, as a stand-in played too many turns."),
  removed: gettext("Placed last."),
};

/** @type {Record<string, string>} Those that cut a match short. */
const ENDINGS = {
  agreement: gettext("It was finished early, by agreement."),
  stopped: gettext("It was finished early by its only player."),
  no_score: gettext("It was finished early, before anyone scored. It counts for nothing."),
  others_left: gettext("It was finished early, as only one player was still in it."),
  lapsed: gettext("It was closed, as nobody had played for a long time."),
  nobody_left: gettext("It was closed, as none of its players could return."),
  moderator: gettext("A moderator closed it."),
  unrecorded: gettext("It was closed unfinished."),
};

/**
 * A match that ended early may have no outcome to show, only its standings.
 * @param {MatchView} view
 * @param {{session: Session, game: GamePart}} table
 */
export function results(view, { session, game }) {
  const { outcome } = view.round;
  const winner = view.status === "playing" ? (outcome?.winner ?? null) : view.winner;
  const standings = view.seats
    .map((seat, number) => ({ ...seat, number }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.score - a.score);
  const rows = standings.map(({ name, member, score, number, placed_by: placedBy, replaces }) => {
    const why = [
      replaces && gettext("In the seat of %(name)s, who was removed.", { name: isolate(replaces) }),
      view.status !== "playing" && PLACED_BY[placedBy ?? ""],
    ].filter(Boolean);
    const hand = sorted(outcome?.hands[number] ?? [], "colour").filter((tile) => tile !== null);
    const counted = !outcome
      ? ""
      : number === outcome.winner
        ? `+${outcome.points}`
        : gettext("%(points)s in hand", { points: outcome.values[number] ?? 0 });
    return element(
      "li",
      { class: number === winner ? "standing is-winner" : "standing" },
      element(
        "span",
        { class: "standing-name" },
        ...named({ name, member }, ""),
        number === view.you && ` ${gettext("(you)")}`,
      ),
      element("span", { class: "standing-round" }, counted),
      scoreElement(score, number === outcome?.winner ? outcome.points : 0),
      why.length > 0 && element("span", { class: "standing-why" }, why.join(" ")),
      element(
        "span",
        { class: "tiles" },
        ...hand.map((tile, place) => {
          const made = tileElement("span", tile, game);
          made.style.setProperty("--place", String(place));
          return made;
        }),
      ),
    );
  });
  return [
    element("h2", { id: "panel-title" }, headline(view, winner)),
    element("p", { class: "quiet" }, howItEnded(view)),
    element("ol", { class: "standings", tabindex: 0, "aria-label": gettext("Standings") }, ...rows),
    (view.you >= 0 || !view.private) && afterwards(view),
    view.status !== "playing" && view.seats[view.you]?.member === false && signUp(),
    ...(view.status === "playing" ? nextRound(view, session) : rematch(session)),
  ];
}

function signUp() {
  const href = `/account/sign-up/?next=${encodeURIComponent(location.pathname)}`;
  return element("p", {}, element("a", { href }, gettext("Sign up to keep your matches")));
}

/**
 * In a tab of their own, so that the player stays at the table.
 * @param {MatchView} view
 */
function afterwards({ id, round }) {
  const path = `/matches/${id}/rounds/${round.number}/`;
  return element(
    "p",
    { class: "row afterwards" },
    element("a", { href: path, target: "_blank" }, gettext("Replay and review")),
    element("a", { href: `${path}deal/`, target: "_blank" }, gettext("Check this deal")),
  );
}

/**
 * The figure that is seen is a CSS counter, which runs up from the score before this round.
 * @param {number} score
 * @param {number} won
 */
function scoreElement(score, won) {
  const counter = element("span", { class: "counter", "aria-hidden": "true" });
  counter.style.cssText = `--count: ${score}; --from: ${score - won}`;
  return element(
    "strong",
    { class: "standing-score" },
    counter,
    element("span", { class: "unseen" }, String(score)),
  );
}

/**
 * @param {MatchView} view
 * @param {number | null} winner
 */
function headline({ status, ending, seats, you, round }, winner) {
  if (status === "voided") return gettext("This match was voided");
  if (status === "abandoned") return gettext("This match was abandoned");
  if (ending === "no_score") return gettext("The match ended with no result");
  const isOver = status !== "playing";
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
function howItEnded({ target, status, ending: code, round }) {
  if (status === "voided") return gettext("It counts for nothing.");
  const cutShort = ENDINGS[code ?? ""] ?? "";
  if (status === "abandoned") return `${cutShort} ${gettext("It counts for nothing.")}`;
  if (cutShort || !round.outcome) return cutShort;
  const { blocked, winner, points } = round.outcome;
  const ending = !blocked
    ? ngettext(
        "The other hands count %(count)s point.",
        "The other hands count %(count)s points.",
        points,
      )
    : winner === null
      ? gettext("Everyone passed, and the lowest hands were level.")
      : gettext("Everyone passed, so the lowest hand scores the others.");
  const goal =
    target && status === "playing" ? gettext("First to %(target)s wins.", { target }) : "";
  return `${ending} ${goal}`;
}

/**
 * @param {MatchView} view
 * @param {Session} session
 */
function nextRound(view, session) {
  const awaited = view.seats.filter(
    (seat) => seat.presence === "here" && !seat.rival && !seat.ready,
  );
  if (view.you < 0 || view.seats[view.you]?.ready) return [waitingFor(awaited)];
  const ready = () => session.command({ type: "ready", round: view.round.number });
  return [button(gettext("Next round"), ready, "button primary")];
}
