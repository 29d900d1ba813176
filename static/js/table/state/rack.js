/** The order of a rack: a row of slots, each with a tile or a gap. Nothing here touches the page. */

import { reads } from "./melds.js";
import { COLOURS, HIGHEST, colourOf, faceOf, isJoker, numberOf } from "./tiles.js";

/** @typedef {readonly (string | null)[]} Slots */
/** @typedef {"colour" | "number"} SortOrder */

/**
 * Exactly `capacity` slots. Gaps close from the right when the tiles need the room.
 * @param {Slots} slots
 * @param {number} capacity
 * @returns {Slots}
 */
export function fitTo(slots, capacity) {
  const fitted = [...slots];
  while (fitted.length > capacity && fitted.includes(null))
    fitted.splice(fitted.lastIndexOf(null), 1);
  while (fitted.length < capacity) fitted.push(null);
  return fitted;
}

/**
 * Put `tiles` at `slot`, nudging neighbours toward the nearest gap.
 * @param {Slots} slots
 * @param {readonly string[]} tiles
 * @param {number} slot
 * @returns {Slots}
 */
export function moveTo(slots, tiles, slot) {
  const moved = slots.map((tile) => (tile && tiles.includes(tile) ? null : tile));
  let at = slot;
  for (const [count, tile] of tiles.entries()) {
    const right = moved.indexOf(null, at);
    // The first tile takes the slot itself; each later one follows the tile before it.
    const upTo = Math.min(count ? at - 1 : at, moved.length - 1);
    const left = moved.lastIndexOf(null, upTo);
    if (right >= 0 && (left < 0 || count > 0 || right - at <= at - left)) {
      moved.splice(right, 1);
    } else {
      moved.splice(left, 1);
      at = upTo;
    }
    moved.splice(at++, 0, tile);
  }
  return moved;
}

/**
 * The rack with exactly the tiles of `hand`: those that stay keep their slots, new ones go last.
 * @param {Slots} slots
 * @param {readonly string[]} hand
 * @returns {Slots}
 */
export function holding(slots, hand) {
  const kept = slots.map((tile) => (tile && hand.includes(tile) ? tile : null));
  const end = kept.map(Boolean).lastIndexOf(true) + 1;
  return [...kept.slice(0, end), ...hand.filter((tile) => !kept.includes(tile))];
}

/**
 * Sorted by colour, each colour is followed by a gap.
 * @param {Slots} slots
 * @param {SortOrder} order
 * @returns {Slots}
 */
export function sorted(slots, order) {
  const colour = (/** @type {string} */ tile) => (COLOURS.indexOf(colourOf(tile)) + 5) % 5;
  const number = (/** @type {string} */ tile) =>
    numberOf(tile) || HIGHEST + (isJoker(tile) ? 2 : 1);
  const [major, minor] = order === "colour" ? [colour, number] : [number, colour];
  const tiles = slots
    .filter((tile) => tile !== null)
    .sort(
      (a, b) => major(a) - major(b) || minor(a) - minor(b) || faceOf(a).localeCompare(faceOf(b)),
    );
  if (order === "number") return tiles;
  return tiles.flatMap((tile, place) => {
    const before = tiles[place - 1];
    return before && colour(before) !== colour(tile) ? [null, tile] : [tile];
  });
}

/**
 * The tile in `slot` with as many to its right as make a meld with it, or the start of one.
 * @param {Slots} slots
 * @param {number} slot
 */
export function setFrom(slots, slot) {
  /** @type {string[]} */
  const set = [];
  for (const tile of slots.slice(slot)) {
    if (!tile || (set.length && !reads([...set, tile], 1))) break;
    set.push(tile);
  }
  return set;
}
