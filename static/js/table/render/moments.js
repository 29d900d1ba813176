/** Tells what just happened with a short motion and a sound. A game adds its own, in `moment`. */

import { element } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { wantsStillness } from "../../lib/preferences.js";
import { faceAt, holderAt, middleOf } from "./places.js";
import { play, vibrate } from "./sounds.js";
import { Stage, untilSkipped } from "./stage.js";

/** @import { Line, MatchView, Outcome } from "../../room/messages.js" */
/** @import { Display } from "./display.js" */

/**
 * @typedef {object} Moment
 * @property {Parameters<typeof play>[0]} name Also its tune's.
 * @property {(stage: Stage) => void} act
 * @property {number} [start] Milliseconds after the move, to let its tiles land first.
 * @property {number} [feltBy] The seat whose phone vibrates.
 */

/** After a gap in the connection many moves come at once, and only the latest are worth telling. */
const MOST_AT_ONCE = 5;
const LONGEST_TUNE_MS = 2500;
const DEALT_IN_SIGHT = 7;
const LANDED_MS = 450;

/**
 * @param {Moment} moment
 * @param {number} you
 */
export function perform({ name, act, start = 0, feltBy }, you) {
  const delay = wantsStillness() ? 0 : start;
  untilSkipped(play(name, delay), delay + LONGEST_TUNE_MS);
  if (feltBy === you) vibrate([40, 50, 110]);
  if (!document.hidden) act(new Stage(name, you, delay));
}

export class Moments {
  #table;
  /** @type {Set<Element>} */
  #wereLaid = new Set();

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Line[]} lines
   * @param {MatchView} view
   * @param {boolean} isDeal Whether the round is new to this page, which may have come late to it.
   */
  tell(lines, view, isDeal) {
    const { outcome, log } = view.round;
    const laid = [...document.querySelectorAll("#melds [data-tile]")];
    const fresh = laid.filter((tile) => !this.#wereLaid.has(tile));
    const moments = lines
      .map((line) => this.#table.game.moment(line, view) ?? commonMoment(line, fresh))
      .filter((moment) => moment !== undefined && moment !== null)
      .slice(-MOST_AT_ONCE);
    if (isDeal && !log.length && !outcome) moments.push(deal(view));
    if (outcome && lines.length) moments.push(roundEnd(outcome, view, fresh));
    this.#wereLaid = new Set(laid.filter((tile) => !this.#isOnlyDrafted(tile)));
    for (const moment of moments) perform(moment, view.you);
  }

  /** @param {Element} tile */
  #isOnlyDrafted(tile) {
    return this.#table.workspace.kept.position.hand.includes(tile.getAttribute("data-tile") ?? "");
  }
}

/**
 * @param {Line} line
 * @param {Element[]} fresh The tiles that have just been laid.
 * @returns {Moment | undefined}
 */
function commonMoment({ kind, seat = 0, count = 0 }, fresh) {
  if (kind === "timed_out") {
    const act = (/** @type {Stage} */ stage) => stage.say(seat, gettext("Out of time"), "bad");
    return { name: "late", act, feltBy: seat };
  }
  if (kind !== "opened") return undefined;
  return {
    name: "opening",
    start: LANDED_MS,
    act(stage) {
      stage.ripple(stage.face(seat));
      stage.say(seat, gettext("Opened with %(points)s!", { points: count }), "good");
      cheer(stage, fresh, 200);
    },
  };
}

/**
 * Tiles leap one after another, as a crowd does.
 * @param {Stage} stage
 * @param {Element[]} tiles
 * @param {number} delay
 */
function cheer(stage, tiles, delay) {
  const places = tiles.map(middleOf);
  const gap = Math.min(70, 500 / tiles.length);
  tiles.forEach((tile, order) => {
    const leap = ["none", "translateY(-22%) scale(1.14)", "none"];
    stage.move(tile, leap, { duration: 420, delay: delay + order * gap, easing: "ease-in-out" });
  });
  const middle = places[Math.floor(places.length / 2)];
  if (middle) stage.sparkle(middle, delay, 10);
}

/**
 * The viewer's own tiles are flown by `Motion`.
 * @param {MatchView} view
 * @returns {Moment}
 */
function deal({ seats, you }) {
  return {
    name: "deal",
    act(stage) {
      const pool = stage.tiles("pool");
      const racks = seats.flatMap((_, seat) => (seat === you ? [] : [stage.tiles(seat)]));
      stage.swell(holderAt("pool", you));
      racks.forEach((rack, place) => {
        for (let round = 0; round < DEALT_IN_SIGHT; round++) {
          const delay = (round + place / racks.length) * 110;
          stage.toss(element("span", { class: "tile-back" }), pool, rack, { duration: 420, delay });
        }
      });
    },
  };
}

/**
 * @param {Outcome} outcome
 * @param {MatchView} view
 * @param {Element[]} fresh
 * @returns {Moment}
 */
function roundEnd({ winner, blocked }, { you }, fresh) {
  // On a crowded table, the winning lay may be out of sight.
  fresh[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return {
    name: winner === you ? "win" : "end",
    feltBy: winner ?? undefined,
    act(stage) {
      if (winner === null) return;
      // Translators: Shouted by whoever has played their last tile.
      stage.say(winner, blocked ? gettext("Lowest hand!") : gettext("Out!"), "shout", LANDED_MS);
      stage.ripple(stage.face(winner), { count: 3, reach: 1.3, delay: LANDED_MS });
      stage.swell(faceAt(winner), LANDED_MS);
      const pile = blocked ? [] : document.querySelectorAll("#pile .tile");
      cheer(stage, fresh.length ? fresh : [...pile], LANDED_MS + 250);
    },
  };
}
