/** Where tiles go in Rumbaroo's lines of the log. */

/** @import { Line } from "../../room/messages.js" */
/** @import { Trip } from "../../table/render/motion.js" */

/** An action tile lands on the pile, and its moment is under way, before its effect moves a tile. */
const wait = 620;

/**
 * @param {Line} line
 * @returns {Trip[] | undefined}
 */
export function journeysOf({ kind, seat = 0, target = 0, count = 0, tiles: [face, other] = [] }) {
  // Several tiles are only ever drawn as a blow, which is seen to fall first.
  if (kind === "drew" && count > 1)
    return Array.from({ length: count }, () => ({ from: "pool", to: seat, wait }));
  /** @type {Record<string, Trip[]>} */
  const byKind = {
    discarded: [{ from: seat, to: "pile", face }],
    buried: [{ from: seat, to: "pile", face, wait }],
    sent_back: [{ from: "pile", to: target, face, wait: wait / 2 }],
    gave: [{ from: seat, to: target, face }],
    swapped: [
      { from: seat, to: target, face, wait },
      { from: target, to: seat, face: other, wait },
    ],
    stole: [{ from: "felt", to: seat, face, wait: wait + 260 }],
    swiped: [
      { from: seat, to: "felt", face },
      { from: "felt", to: seat, face: "J" },
    ],
    fitted: [{ from: seat, to: "felt", face, wait }],
  };
  return byKind[kind];
}
