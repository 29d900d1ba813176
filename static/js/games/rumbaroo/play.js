/** Rumbaroo's part of a view. docs/protocol.md describes it. */

/** @import { MatchView, Play } from "../../room/messages.js" */

/**
 * @typedef {[meld: number, place: number]} Spot
 *
 * @typedef {object} Extras
 * @property {string | null} pouch
 * @property {boolean[]} pouched
 * @property {number} pile
 * @property {string} top
 * @property {string} colour
 * @property {1 | -1} direction
 * @property {number[]} skips
 * @property {number} croc
 * @property {number} turn
 * @property {boolean} called
 * @property {boolean} mob
 * @property {string | null} picked
 * @property {string | null} drawn
 * @property {string[]} discards
 * @property {{tile: string, at: Spot}[]} swipes
 * @property {Spot[]} steals
 */

/** @param {MatchView} view */
export function playOf(view) {
  return /** @type {Play & Extras} */ (view.round.play);
}

/**
 * Names the turn being played, among all those of all matches.
 * @param {MatchView} view
 */
export function turnOf(view) {
  return `${view.id} ${view.round.number} ${view.round.turn}`;
}

/**
 * The other seats, going round from the viewer's.
 * @param {MatchView} view
 */
export function opponents(view) {
  const { length } = view.seats;
  const { direction } = playOf(view);
  return view.seats
    .slice(1)
    .map((_, step) => (view.you + (step + 1) * direction + length) % length);
}
