/** The operations on a draft of the table. Each returns a new draft, and none touches the page. */

import { arrange, groupNumber, reads, runStart } from "./melds.js";
import { colourOf, faceOf, isJoker, numberOf } from "./tiles.js";

/** @import { Meld } from "./melds.js" */
/** @typedef {readonly Meld[]} Draft */
/** @typedef {{undone: Draft, made: Draft}} Changes */

/**
 * Take `tiles` off the table. Lifting from the middle of a run splits it.
 * @param {Draft} draft
 * @param {Meld} tiles
 * @returns {Draft}
 */
export function lift(draft, tiles) {
  return draft.flatMap((meld) => remainsOf(meld, tiles));
}

/**
 * Put `tiles` on bare felt, as a meld of their own.
 * @param {Draft} draft
 * @param {Meld} tiles
 * @returns {Draft}
 */
export function startMeld(draft, tiles) {
  return [...lift(draft, tiles), ...asMelds(tiles)];
}

/**
 * Put `tiles` on a meld, where they find their place.
 * @param {Draft} draft
 * @param {Meld} tiles
 * @param {number} target The meld's place in `draft`.
 * @param {number} gap Where in the meld they were dropped: 0 is before its first tile.
 * @returns {Draft}
 */
export function addToMeld(draft, tiles, target, gap) {
  return draft.flatMap((meld, index) => {
    if (index !== target) return remainsOf(meld, tiles);
    const stays = (/** @type {string} */ tile) => !tiles.includes(tile);
    const rest = meld.filter(stays);
    const at = meld.slice(0, gap).filter(stays).length;
    return fitted(rest, tiles, at) ?? [tidied(inserted(rest, at, tiles))];
  });
}

/**
 * Whether `tiles` belong on `meld`: it stays a meld, grows toward one, or splits into two.
 * @param {Meld} meld
 * @param {Meld} tiles
 */
export function accepts(meld, tiles) {
  if (tiles.some((tile) => meld.includes(tile))) return false;
  return fitted(meld, tiles, meld.length)?.every((part) => part.length > 1) ?? false;
}

/**
 * The draft without the rack's tiles. A run is shown cut wherever it skips a number, whether or not
 * a rack tile lies there, so that no hole says where one does.
 * @param {Draft} draft
 * @param {Meld} laid
 * @returns {Draft}
 */
export function forOnlookers(draft, laid) {
  return draft.flatMap((meld) => {
    /** @type {string[][]} */
    const parts = [];
    for (const tile of meld.filter((tile) => !laid.includes(tile))) {
      const part = parts.at(-1);
      if (part && reads([...part, tile], 1)) part.push(tile);
      else parts.push([tile]);
    }
    return parts;
  });
}

/**
 * @param {Meld} meld
 * @param {Meld} tiles
 * @param {number} gap
 * @returns {Meld[] | null}
 */
function fitted(meld, tiles, gap) {
  const ends = gap * 2 < meld.length ? [0, meld.length] : [meld.length, 0];
  const orders = [tiles, tidied(tiles)];
  const whole =
    [gap, ...ends]
      .flatMap((at) => orders.map((order) => inserted(meld, at, order)))
      .find((joined) => reads(joined, 1)) ?? arrange([...meld, ...tiles]);
  return whole ? [whole] : splitByTwins(meld, tidied(tiles));
}

/**
 * @param {Meld} meld
 * @param {number} at
 * @param {Meld} tiles
 */
function inserted(meld, at, tiles) {
  return [...meld.slice(0, at), ...tiles, ...meld.slice(at)];
}

/**
 * A second 6 on 4-5-6-7-8 makes 4-5-6 and 6-7-8.
 * @param {Meld} meld
 * @param {Meld} tiles
 */
function splitByTwins(meld, tiles) {
  const start = runStart(meld);
  if (!start || !runStart(tiles, 1) || !meld.map(faceOf).includes(faceOf(tiles[0] ?? ""))) {
    return null;
  }
  const first = numberOf(tiles[0] ?? "") - start;
  const halves = [[...meld.slice(0, first), ...tiles], meld.slice(first)];
  return first > 0 && halves.every((half) => runStart(half, 2)) ? halves : null;
}

/**
 * @param {Meld} meld
 * @param {Meld} taken
 * @returns {Meld[]}
 */
function remainsOf(meld, taken) {
  const rest = meld.filter((tile) => !taken.includes(tile));
  if (rest.length === meld.length) return [meld];
  if (!runStart(meld) || groupNumber(meld)) return rest.length ? [arrange(rest) ?? rest] : [];
  return stretches(meld, (tile) => !taken.includes(tile));
}

/**
 * One meld, unless `tiles` were picked as several whole melds one after another.
 * @param {Meld} tiles
 * @returns {Meld[]}
 */
function asMelds(tiles) {
  return cutIntoMelds(tiles) ?? [tidied(tiles)];
}

/**
 * @param {Meld} tiles
 * @returns {Meld[] | null}
 */
function cutIntoMelds(tiles) {
  if (!tiles.length) return [];
  for (let length = tiles.length; length > 0; length--) {
    const first = arrange(tiles.slice(0, length));
    const others = first && cutIntoMelds(tiles.slice(length));
    if (first && others) return [first, ...others];
  }
  return null;
}

/**
 * The neatest order for tiles that may not be a meld yet.
 * @param {Meld} tiles
 */
function tidied(tiles) {
  const oneColour = new Set(tiles.map(colourOf)).size === 1 && !tiles.some(isJoker);
  const meld = arrange(tiles);
  if (meld || !oneColour) return meld ?? tiles;
  const rising = [...tiles].sort((a, b) => numberOf(a) - numberOf(b));
  const lowestLast = [...rising.slice(1), ...rising.slice(0, 1)];
  // Only a 1 after the 13 reads that way.
  return runStart(lowestLast, 2) ? lowestLast : rising;
}

/**
 * The unbroken stretches of `tiles` that pass `keep`.
 * @param {Meld} tiles
 * @param {(tile: string) => boolean} keep
 */
function stretches(tiles, keep) {
  /** @type {string[][]} */
  const found = [[]];
  for (const tile of tiles) {
    if (keep(tile)) found.at(-1)?.push(tile);
    else found.push([]);
  }
  return found.filter((stretch) => stretch.length);
}

/**
 * What `draft` changes on `table`: the melds that it takes apart, and those that it makes.
 * @param {Draft} table
 * @param {Draft} draft
 * @returns {Changes}
 */
export function changesTo(table, draft) {
  return { undone: notIn(table, draft), made: notIn(draft, table) };
}

/**
 * The same changes on a later table, or `null` if any of their tiles has moved since.
 * @param {Draft} table
 * @param {Meld} hand
 * @param {Changes} changes
 * @returns {Draft | null}
 */
export function withChanges(table, hand, { undone, made }) {
  const loose = [...undone.flat(), ...hand];
  const fits = !notIn(undone, table).length && made.flat().every((tile) => loose.includes(tile));
  return fits ? [...notIn(table, undone), ...made] : null;
}

/**
 * @param {Draft} melds
 * @param {Draft} others
 */
function notIn(melds, others) {
  const known = new Set(others.map(String));
  return melds.filter((meld) => !known.has(String(meld)));
}
