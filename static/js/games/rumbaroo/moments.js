/** Which of Rumbaroo's lines of the log are moments. */

import { element } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { faceAt, vacatedPlace } from "../../table/render/places.js";
import { isJoker } from "../../table/state/tiles.js";
import { ACTS, flood, lunge } from "./action_moments.js";
import { actionOf } from "./actions.js";
import { playOf } from "./play.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Moment } from "../../table/render/moments.js" */
/** @import { Scene } from "./action_moments.js" */

/** A discard has all but landed by then. */
const LANDING_MS = 300;

/**
 * @param {Line} line
 * @param {MatchView} view
 * @returns {Moment | undefined}
 */
export function momentOf(line, view) {
  const { seat = 0, target = 0, count = 0 } = line;
  switch (line.kind) {
    case "discarded":
      return discardMoment(line, view);
    case "swiped":
      return {
        name: "swipe",
        act(stage) {
          stage.sparkle(vacatedPlace());
          stage.sparkle(stage.tiles(seat), 400);
          stage.say(seat, gettext("Swiped!"), "good", 200);
        },
      };
    case "called":
      return {
        name: "call",
        act(stage) {
          stage.swell(faceAt(seat));
          stage.ripple(stage.face(seat), { count: 3, reach: 1.4 });
          stage.say(seat, gettext("Rumbaroo!"), "shout");
        },
      };
    case "forgot_call":
      return {
        name: "penalty",
        start: LANDING_MS,
        feltBy: seat,
        act(stage) {
          stage.shake(seat);
          stage.say(seat, gettext("Forgot to call!"), "bad");
        },
      };
    case "took_croc":
      return { name: "bite", feltBy: seat, act: (stage) => lunge(stage, seat, true) };
    case "croc_set":
      return {
        name: "tick",
        start: 1000,
        feltBy: target,
        act: (stage) => stage.say(target, `\u200e+${count}`, "bad"),
      };
    case "free_action":
      return {
        name: "strike",
        start: LANDING_MS,
        feltBy: target,
        act(stage) {
          const star = element("span", { class: "spark is-large" });
          stage.toss(star, stage.face(seat), stage.face(target), { duration: 380 });
          stage.shake(target, 360);
        },
      };
    case "owes_turn":
    case "missed_turn":
      return {
        name: "missed",
        start: 1000,
        feltBy: seat,
        act: (stage) => stage.say(seat, gettext("Miss a turn"), "bad"),
      };
    default:
      return undefined;
  }
}

/**
 * @param {Line} line
 * @param {MatchView} view
 * @returns {Moment | undefined}
 */
function discardMoment(line, view) {
  const { seat = 0, tiles: [tile = ""] = [] } = line;
  const { direction } = playOf(view);
  const { length } = view.seats;
  const move = view.round.log.find(({ lines }) => lines.includes(line))?.lines ?? [];
  // A last tile has no effect.
  const isLast = move === view.round.log[view.round.log.length - 1]?.lines;
  if (isLast && view.round.outcome?.hands[seat]?.length === 0) return undefined;
  const everyone = view.seats.map((_, step) => (seat + step * direction + length) % length);
  /** @type {Scene} */
  const scene = {
    seat,
    everyone,
    next: everyone[1] ?? seat,
    effect: (wanted) => move.find(({ kind }) => kind === wanted),
  };
  if (isJoker(tile)) return { name: "wild", start: LANDING_MS, act: (stage) => flood(stage, scene) };
  const name = /** @type {keyof typeof ACTS | ""} */ (actionOf(tile));
  return name ? { name, start: LANDING_MS, act: (stage) => ACTS[name](stage, scene) } : undefined;
}
