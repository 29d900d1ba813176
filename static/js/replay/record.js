/** A finished round as the replay page is given it, and the table's view of each moment in it. */

import { roomlessView } from "./roomless_view.js";

/** @import { Line, MatchView, Outcome, Play } from "../room/messages.js" */

/**
 * @typedef {{seat: number, played: number, tiles: string[], table: string[][], goes_out: boolean}} Chance
 *
 * @typedef {object} Frame
 * @property {Line[]} lines
 * @property {number} turn
 * @property {number[]} waiting
 * @property {Play} play
 * @property {string[][]} hands
 * @property {Chance | null} chance
 *
 * @typedef {object} Record
 * @property {string} match
 * @property {number} round
 * @property {number | null} rounds
 * @property {MatchView["rules"]} rules
 * @property {number} viewer
 * @property {{name: string, score: number, gain: number, member: boolean, face: string, rival: string | null}[]} seats
 * @property {Outcome | null} outcome
 * @property {[Frame, ...Frame[]]} frames
 */

/**
 * @param {Record} record
 * @param {number} place
 * @param {number} you The seat whose tiles are on the rack.
 * @returns {MatchView}
 */
export function viewOf({ match, round, rounds, rules, seats, outcome, frames }, place, you) {
  const { turn, waiting, play, hands } = frames[place] ?? frames[0];
  const ending = place === frames.length - 1 ? outcome : null;
  const sitters = seats.map((seat) => ({ ...seat, score: seat.score + (ending ? seat.gain : 0) }));
  const shown = {
    number: round,
    turn,
    waiting,
    play: { ...play, hand: hands[you] ?? [] },
    log: frames.slice(1, place + 1).map(({ lines }, index) => ({ sequence: index + 1, lines })),
    outcome: ending,
    seed_hash: "",
    seed: null,
  };
  return { ...roomlessView(match, you, sitters, shown), version: place, rounds, rules };
}
