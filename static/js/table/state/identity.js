/**
 * The server sends faces. This gives each tile an id that lasts from one view to the next,
 * so that it keeps its place in the rack and can be seen to move.
 */

import { faceOf } from "./tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Meld } from "./melds.js" */
/** @typedef {{table: Draft, hand: Meld, serial: number}} Position */

/**
 * @param {Position} before Of twins in its hand, the later is the first to be let go.
 * @param {Draft} table The faces now on the table.
 * @param {Meld} hand The faces now in hand.
 * @returns {Position}
 */
export function follow(before, table, hand) {
  const free = new Set([...before.table.flat(), ...before.hand]);
  let { serial } = before;

  /**
   * Swap each bare face for a free id from `source`.
   * @param {Meld} tiles
   * @param {Meld} source
   */
  const claim = (tiles, source) =>
    tiles.map((tile) => {
      const id = isFace(tile) && source.find((id) => free.has(id) && faceOf(id) === tile);
      return id && free.delete(id) ? id : tile;
    });
  /**
   * @param {Meld} faces
   * @param {Meld} meld
   */
  const overlap = (faces, meld) =>
    meld.filter((id) => free.has(id) && faces.includes(faceOf(id))).length;
  const untouched = (/** @type {Meld} */ faces) =>
    before.table.find(
      (meld) => overlap(faces, meld) === faces.length && meld.length === faces.length,
    );
  const likeliest = (/** @type {Meld} */ faces) =>
    [...before.table].sort((a, b) => overlap(faces, b) - overlap(faces, a))[0];
  const finish = (/** @type {Meld} */ tiles) =>
    claim(tiles, [...free]).map((tile) => (isFace(tile) ? `${tile}.${++serial}` : tile));

  const melds = table
    .map((faces) => claim(faces, untouched(faces) ?? []))
    .map((tiles) => claim(tiles, likeliest(tiles) ?? []))
    .map((tiles) => claim(tiles, before.table.flat()));
  const held = claim(hand, before.hand);
  return { table: melds.map(finish), hand: finish(held), serial };
}

/** @param {string} tile */
function isFace(tile) {
  return faceOf(tile) === tile;
}
