/** Where tiles go in Rumbaroo's lines of the log. */

/** @import { Line } from "../../room/messages.js" */
/** @import { Journey } from "../../table/game_part.js" */

/**
 * @param {Line} line
 * @returns {Journey[] | undefined}
 */
export function journeysOf({ kind, seat = 0, target = 0, tiles: [face, other] = [] }) {
  /** @type {Record<string, Journey[]>} */
  const byKind = {
    discarded: [{ from: seat, to: "pile", face }],
    buried: [{ from: seat, to: "pile", face }],
    sent_back: [{ from: "pile", to: target, face }],
    gave: [{ from: seat, to: target, face }],
    swapped: [
      { from: seat, to: target, face },
      { from: target, to: seat, face: other },
    ],
    stole: [{ from: "felt", to: seat, face }],
    swiped: [
      { from: seat, to: "felt" },
      { from: "felt", to: seat, face: "J" },
    ],
    fitted: [{ from: seat, to: "felt" }],
  };
  return byKind[kind];
}
