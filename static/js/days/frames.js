/** A recap as the server sends it, and the table's view of each moment in it. */

/** @import { LogEntry, MatchView, Round } from "../room/messages.js" */

/**
 * @typedef {{version: number, scores: number[], round: Round, is_move: boolean}} Frame
 * @typedef {{view: MatchView, isMove: boolean}} Step
 */

/**
 * @param {Frame[]} frames
 * @param {MatchView} live
 * @returns {Step[]}
 */
export function stepsOf(frames, live) {
  /** @type {LogEntry[]} */
  let log = [];
  return frames
    .filter(({ version }) => version <= live.version)
    .map(({ version, scores, round, is_move: isMove }) => {
      log = isMove ? [...log, ...round.log] : round.log;
      /** @type {MatchView} */
      const view = {
        ...live,
        version,
        status: "playing",
        winner: null,
        ending: null,
        paused: false,
        paused_by: null,
        held: false,
        seats: live.seats.map((seat, number) => ({
          ...seat,
          score: scores[number] ?? 0,
          place: null,
          placed_by: null,
          presence: seat.presence === "left" && number === live.you ? "here" : seat.presence,
        })),
        round: { ...round, log, play: { ...round.play, choices: [] } },
      };
      return { view, isMove };
    });
}

/** @param {MatchView} view */
export function movesMade({ round }) {
  return round.log.at(-1)?.sequence ?? 0;
}

/**
 * Whether nothing would be missed by going straight from one view to the other.
 * @param {MatchView | null} shown
 * @param {MatchView} view
 */
export function follows(shown, view) {
  if (shown?.id !== view.id) return view.round.number === 1 && movesMade(view) === 0;
  return shown.round.number === view.round.number && movesMade(view) <= movesMade(shown) + 1;
}
