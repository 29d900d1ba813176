/** How large tiles can be. All lengths are CSS pixels, and match `table.css`. */

export const SMALLEST_TILE = 24;
const TILE_HEIGHT = 1.36;
const MELD = { handle: 24, margin: 8, caption: 14 };
const RACK = { gap: 2, fewestRows: 2, spareSlots: 3, smallestTile: 27 };

/**
 * The widest tile at which the melds fit on the felt, with a row to spare for a new one.
 * @param {number[]} lengths Of each meld, in order.
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 */
export function feltTile(lengths, width, height, largest) {
  const longest = Math.max(0, ...lengths);
  // Steps of 2 keep the table from changing size with every tile.
  for (let tile = largest - (largest % 2); tile > SMALLEST_TILE; tile -= 2) {
    const rows = rowsNeeded([...lengths, 3], tile, width);
    const rowHeight = tile * TILE_HEIGHT + MELD.margin;
    const fitsAcross = longest * tile + MELD.handle <= width;
    if (fitsAcross && rows * rowHeight + MELD.caption <= height) return tile;
  }
  return SMALLEST_TILE;
}

/**
 * The rack's grid: the largest tiles that fit `height`, or the smallest if none do.
 * @param {number} count Tiles held.
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 */
export function rackGrid(count, width, height, largest) {
  const mostColumns = Math.max(1, Math.floor(width / (RACK.smallestTile + RACK.gap)));
  const fewest = Math.min(Math.max(9, Math.ceil(width / (largest + RACK.gap))), mostColumns);
  for (let columns = fewest; ; columns++) {
    const tile = Math.floor(width / columns) - RACK.gap;
    const rows = Math.max(RACK.fewestRows, Math.ceil((count + RACK.spareSlots) / columns));
    const fits = rows * (tile * TILE_HEIGHT + 2 * RACK.gap) <= height;
    if (fits || columns === mostColumns) return { columns, rows, tile };
  }
}

/**
 * @param {number[]} lengths
 * @param {number} tile
 * @param {number} width
 */
function rowsNeeded(lengths, tile, width) {
  let rows = 1;
  let used = 0;
  for (const length of lengths) {
    const needs = length * tile + MELD.handle;
    if (used && used + needs > width) [rows, used] = [rows + 1, 0];
    used += needs;
  }
  return rows;
}
