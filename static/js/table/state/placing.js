/** Where melds lie on a grid whose cell is one tile. Nothing here knows of pixels or the page. */

import { SHORTEST } from "./melds.js";
import { HIGHEST } from "./tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Meld } from "./melds.js" */

/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {Cell & {tiles: Meld}} Spot A meld, and the cell of its first tile.
 * @typedef {{columns: number, rows: number}} Grid
 * @typedef {{tiles: Meld, at?: Cell}} Drop What the player has just put down, and where on bare felt.
 * @typedef {{spots: Spot[], spare: Cell}} Placing `spare` is kept free for a new meld.
 */

const SPARE = ["", ""];
/** From this many columns, melds gather in the middle. Below it, that would waste both sides. */
const WIDE = 18;
/** A meld would rather slide this many columns than change its row. */
const ROW_COST = 4;

/** @param {Meld} tiles */
export function keyOf(tiles) {
  return [...tiles].sort().join();
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function inReadingOrder(a, b) {
  return a.row - b.row || a.column - b.column;
}

/**
 * The cells that a meld takes, with one after it for its handle. One too long for a row wraps.
 * @param {Meld} tiles
 * @param {number} columns
 */
export function extentOf({ length }, columns) {
  const cells = length < HIGHEST ? length + 1 : length;
  return { width: Math.min(length + 1, columns), height: Math.ceil(cells / columns) };
}

/**
 * Place `melds`, moving only those that changed. `null` if there is no room for that.
 * @param {Draft} melds
 * @param {Grid} grid
 * @param {Spot[]} before Where melds lay a moment ago.
 * @param {Spot[]} earlier Where melds lay that have since been taken apart.
 * @param {Drop} [drop]
 * @returns {Placing | null}
 */
export function keepPlaces(melds, grid, before, earlier, drop) {
  const cells = new Cells(grid);
  const wishes = melds
    .map((tiles, index) => ({ tiles, index, ...wishOf(tiles, before, earlier, drop) }))
    .sort((a, b) => a.rank - b.rank || (a.at?.column ?? 0) - (b.at?.column ?? 0));
  /** @type {Spot[]} */
  const spots = [];
  // Every meld that can stay does so before any other looks for room.
  for (const { tiles, index, at } of wishes) {
    if (at && cells.isFree(tiles, at)) spots[index] = cells.take(tiles, at);
  }
  for (const { tiles, index, at } of wishes.filter(({ index }) => !spots[index])) {
    const found = at ? cells.nearest(tiles, at) : cells.roomiest(tiles);
    if (!found) return null;
    spots[index] = cells.take(tiles, found);
  }
  const spare = cells.roomiest(SPARE);
  return spare && { spots, spare };
}

/**
 * Lay all of `melds` out afresh: with room to grow if possible, else tightly. `null` if neither fits.
 * @param {Draft} melds
 * @param {Grid} grid
 * @returns {Placing | null}
 */
export function layOut(melds, grid) {
  const longestFirst = [...melds].sort((a, b) => b.length - a.length);
  return (
    (grid.columns >= WIDE ? inTheMiddle(melds, grid) : null) ??
    packed(melds, melds, grid, 0) ??
    packed(melds, longestFirst, grid, 0)
  );
}

/**
 * @param {Draft} melds
 * @param {Grid} grid
 */
function inTheMiddle(melds, grid) {
  for (const share of [0.7, 1]) {
    const columns = Math.max(HIGHEST + 1, Math.floor(grid.columns * share));
    const { spots } = packed(melds, melds, { ...grid, columns }, 1) ?? {};
    if (!spots) continue;
    const right = Math.max(0, ...spots.map(({ column, tiles }) => column + tiles.length));
    const bottom = Math.max(0, ...spots.map(({ row }) => row + 1));
    const across = Math.max(0, Math.floor((grid.columns - right) / 2));
    const down = Math.floor((grid.rows - bottom) / 2);
    const moved = spots.map((at) => ({ ...at, row: at.row + down, column: at.column + across }));
    return keepPlaces(melds, grid, moved, []);
  }
  return null;
}

/**
 * @param {Draft} melds
 * @param {Draft} order
 * @param {Grid} grid
 * @param {number} margin
 * @returns {Placing | null}
 */
function packed(melds, order, grid, margin) {
  const cells = new Cells(grid);
  /** @type {Spot[]} */
  const spots = [];
  for (const tiles of order) {
    const found = cells.first(tiles, margin);
    if (!found) return null;
    spots[melds.indexOf(tiles)] = cells.take(tiles, found);
  }
  const spare = cells.roomiest(SPARE);
  return spare && { spots, spare };
}

/**
 * Where a meld would like to lie. The lower its rank, the better its claim.
 * @param {Meld} tiles
 * @param {Spot[]} before
 * @param {Spot[]} earlier
 * @param {Drop} [drop]
 * @returns {{rank: number, at?: Cell}}
 */
function wishOf(tiles, before, earlier, drop) {
  const staying = tiles.filter((tile) => !drop?.tiles.includes(tile));
  if (drop?.at && !staying.length) return { rank: 4, at: drop.at };
  const key = keyOf(tiles);
  const isSame = (/** @type {Spot} */ spot) =>
    spot.tiles.length === tiles.length && keyOf(spot.tiles) === key;
  const unchanged = before.find(isSame);
  if (unchanged) return { rank: 0, at: unchanged };
  // Undo and Revert bring a meld back to its old place. One made by hand stays under the hand.
  const restored = !drop && earlier.find(isSame);
  if (restored) return { rank: 1, at: restored };
  const shared = (/** @type {Spot} */ spot) => staying.filter((tile) => spot.tiles.includes(tile));
  const [source] = [...before].sort((a, b) => shared(b).length - shared(a).length);
  const [anchor] = source ? shared(source) : [];
  if (!source || !anchor) return { rank: 5 };
  const column = source.column + source.tiles.indexOf(anchor) - tiles.indexOf(anchor);
  // What is left of a meld has a better claim to its place than one that only took a tile from it.
  const isRemains = shared(source).length * 2 > tiles.length;
  return { rank: isRemains ? 2 : 3, at: { row: source.row, column } };
}

/** The cells of a grid, and which of them are taken. */
class Cells {
  #grid;
  #taken;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.#taken = new Uint8Array(grid.columns * grid.rows);
  }

  /**
   * @param {Meld} tiles
   * @param {Cell} at
   * @param {number} [margin] Columns that must also be clear on each side.
   */
  isFree(tiles, { row, column }, margin = 0) {
    const { columns, rows } = this.#grid;
    const { width, height } = extentOf(tiles, columns);
    if (row < 0 || column < 0 || row + height > rows || column + width > columns) return false;
    const end = Math.min(columns, column + width + margin);
    for (let down = row; down < row + height; down++) {
      for (let across = Math.max(0, column - margin); across < end; across++)
        if (this.#taken[down * columns + across]) return false;
    }
    return true;
  }

  /**
   * @param {Meld} tiles
   * @param {Cell} at
   * @returns {Spot}
   */
  take(tiles, { row, column }) {
    const { columns } = this.#grid;
    const { width, height } = extentOf(tiles, columns);
    for (let down = row; down < row + height; down++)
      this.#taken.fill(1, down * columns + column, down * columns + column + width);
    return { tiles, row, column };
  }

  /**
   * @param {Meld} tiles
   * @param {number} margin
   */
  first(tiles, margin) {
    const { columns } = this.#grid;
    const found = this.#cheapest(tiles, margin, (row, column) => row * columns + column);
    if (!found?.column || margin) return found;
    // The end of a row that is too short for a meld lets the meld before this one grow.
    const along = { ...found, column: found.column + 1 };
    const left = columns - found.column - extentOf(tiles, columns).width;
    return left <= SHORTEST && this.isFree(tiles, along) ? along : found;
  }

  /**
   * @param {Meld} tiles
   * @param {Cell} to
   * @param {number} [margin]
   */
  nearest(tiles, to, margin = 0) {
    return this.#cheapest(tiles, margin, (row, column) =>
      Math.hypot((row - to.row) * ROW_COST, column - to.column),
    );
  }

  /**
   * A place for a meld that has no wish of its own.
   * @param {Meld} tiles
   */
  roomiest(tiles) {
    const { columns, rows } = this.#grid;
    if (columns < WIDE) return this.first(tiles, 0);
    const middle = { row: Math.floor((rows - 1) / 2), column: (columns - tiles.length) / 2 };
    return this.nearest(tiles, middle, 1) ?? this.first(tiles, 0);
  }

  /**
   * @param {Meld} tiles
   * @param {number} margin
   * @param {(row: number, column: number) => number} costOf
   * @returns {Cell | null}
   */
  #cheapest(tiles, margin, costOf) {
    let best = null;
    let least = Infinity;
    for (let row = 0; row < this.#grid.rows; row++) {
      for (let column = 0; column < this.#grid.columns; column++) {
        const cost = costOf(row, column);
        if (cost < least && this.isFree(tiles, { row, column }, margin))
          [best, least] = [{ row, column }, cost];
      }
    }
    return best;
  }
}
