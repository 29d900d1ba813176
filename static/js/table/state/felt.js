/**
 * One player's felt: how large its tiles are and where each meld lies. When it runs out of room it
 * first shrinks, then closes the melds up, and last of all scrolls.
 */

import { RAIL_WIDTH, rowHeight } from "./layout.js";
import { extentOf, keepPlaces, keyOf, layOut } from "./placing.js";

/** @import { Draft } from "./draft.js" */
/** @import { Cell, Drop, Grid, Placing, Spot } from "./placing.js" */

/**
 * @typedef {{width: number, height: number, scale: number}} Frame Pixels, and the tile-size preference.
 *
 * @typedef {object} Felt
 * @property {Frame} frame
 * @property {number} tile A tile's width.
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} scrolls
 * @property {Spot[]} spots One for each meld, in the melds' own order.
 * @property {Cell} spare Free for a new meld.
 * @property {Spot[]} earlier Of melds that were taken apart and may come back, the latest first.
 */

const SIZES = [60, 52, 46, 40, 36, 34, 32, 28, 26, 24];
const COMFORTABLE = 32;
const SMALLEST = 24;
/** A felt starts with room for a few rounds of melds, so that it seldom has to shrink. */
const ROOMY = { columns: 10, rows: 5 };
const MOST_REMEMBERED = 80;

/**
 * Every meld laid out again, as large as fits.
 * @param {Draft} melds
 * @param {Frame} frame
 * @returns {Felt}
 */
export function tidyFelt(melds, frame) {
  for (const tile of sizesFor(melds, frame)) {
    const grid = gridOf(frame, tile);
    const placing = layOut(melds, grid);
    if (placing) return { frame, tile, ...grid, ...placing, scrolls: false, earlier: [] };
  }
  return scrolling(frame, [], (grid) => layOut(melds, grid));
}

/**
 * The felt once it shows `melds`, with as little moved as can be.
 * @param {Felt} felt
 * @param {Draft} melds
 * @param {Frame} frame
 * @param {Drop} [drop]
 * @returns {Felt}
 */
export function settleFelt(felt, melds, frame, drop) {
  const isSameScreen = frame.width === felt.frame.width && frame.scale === felt.frame.scale;
  const isSameTable = JSON.stringify(melds) === JSON.stringify(felt.spots.map((at) => at.tiles));
  if (isSameScreen && isSameTable && frame.height === felt.frame.height && !drop) return felt;
  if (!drop && !felt.spots.length) return tidyFelt(melds, frame);

  const shown = new Set(melds.map(keyOf));
  const earlier = [...felt.spots, ...felt.earlier]
    .filter(({ tiles }) => !shown.has(keyOf(tiles)))
    .slice(0, MOST_REMEMBERED);
  const keep = (/** @type {Grid} */ grid) =>
    keepPlaces(melds, grid, felt.spots, felt.earlier, drop);
  /** @param {number[]} sizes */
  const shrunk = (sizes) => {
    for (const tile of sizes) {
      const grid = gridOf(frame, tile);
      const placing = keep(grid);
      if (placing) return { frame, tile, ...grid, ...placing, scrolls: false, earlier };
    }
    return null;
  };
  if (isSameScreen && felt.scrolls) return scrolling(frame, earlier, keep, felt.rows);

  const sizes = sizesFor(melds, frame, isSameScreen ? felt.tile : undefined);
  const comfortable = Math.min(COMFORTABLE * frame.scale, sizes[0] ?? 0);
  const kept = shrunk(sizes.filter((tile) => tile >= comfortable));
  if (kept) return kept;
  const tidy = tidyFelt(melds, frame);
  if (tidy.scrolls) return tidy;
  return shrunk(sizes.filter((tile) => tile >= tidy.tile)) ?? tidy;
}

/**
 * Forget the old places of all but `melds`.
 * @param {Felt} felt
 * @param {Draft} melds
 * @returns {Felt}
 */
export function remembering(felt, melds) {
  const keys = new Set(melds.map(keyOf));
  return { ...felt, earlier: felt.earlier.filter(({ tiles }) => keys.has(keyOf(tiles))) };
}

/**
 * The tile sizes worth trying, largest first. Only at the smallest may a meld wrap.
 * @param {Draft} melds
 * @param {Frame} frame
 * @param {number} [largest]
 */
function sizesFor(melds, frame, largest = roomyTile(frame)) {
  const fitsARow = (/** @type {number} */ tile) =>
    melds.every((meld) => extentOf(meld, gridOf(frame, tile).columns).height === 1);
  const smallest = Math.round(SMALLEST * frame.scale);
  return SIZES.map((size) => Math.round(size * frame.scale)).filter(
    (tile) => tile === smallest || (tile <= largest && fitsARow(tile)),
  );
}

/** @param {Frame} frame */
function roomyTile(frame) {
  const roomy = SIZES.find((size) => {
    const { columns, rows } = gridOf(frame, size);
    return columns >= ROOMY.columns && rows >= ROOMY.rows;
  });
  return Math.round(Math.max(roomy ?? 0, COMFORTABLE) * frame.scale);
}

/**
 * @param {{width: number, height: number}} frame
 * @param {number} tile
 * @returns {Grid}
 */
function gridOf({ width, height }, tile) {
  return {
    columns: Math.max(1, Math.floor(width / tile)),
    rows: Math.max(1, Math.floor(height / rowHeight(tile))),
  };
}

/**
 * The smallest tiles, on as many rows as `place` needs.
 * @param {Frame} frame
 * @param {Spot[]} earlier
 * @param {(grid: Grid) => Placing | null} place
 * @param {number} [fewestRows]
 * @returns {Felt}
 */
function scrolling(frame, earlier, place, fewestRows = 1) {
  const tile = Math.round(SMALLEST * frame.scale);
  const { columns, rows: inSight } = gridOf({ ...frame, width: frame.width - RAIL_WIDTH }, tile);
  for (let rows = Math.max(inSight, fewestRows); ; rows++) {
    const placing = place({ columns, rows });
    if (placing) return { frame, tile, columns, rows, ...placing, scrolls: true, earlier };
  }
}
