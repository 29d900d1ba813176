/** A round that is shown outside any room, in the shape that the table takes. */

/** @import { MatchView, Round, Seat } from "../room/messages.js" */

/**
 * @param {string} id
 * @param {number} you
 * @param {Pick<Seat, "name" | "face" | "score" | "member" | "rival">[]} seats
 * @param {Round} round
 * @returns {MatchView}
 */
export function roomlessView(id, you, seats, round) {
  const idle = { ready: false, wants_finish: false, hints: 0 };
  return {
    type: "match",
    id,
    version: 0,
    now: 0,
    game: "",
    family: "",
    target: null,
    rounds: null,
    rules: {},
    private: true,
    rated: false,
    hints: false,
    status: "replay",
    winner: null,
    you,
    seats: seats.map((seat) => ({ ...seat, ...idle, presence: "here" })),
    paused: false,
    paused_by: null,
    clock: { length: null, ends_at: null, remaining: null },
    round,
  };
}
