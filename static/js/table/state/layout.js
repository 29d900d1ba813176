/** How large tiles can be. All lengths are CSS pixels, and match `board.css`. */

/** The strip of scroll buttons beside a crowded felt or rack. */
export const RAIL_WIDTH = 26;
const TILE_HEIGHT = 1.36;
const RACK = { gap: 2, fewestRows: 2, spareSlots: 3, smallestTile: 27 };

/**
 * A row of the felt: a tile, and a strip under it for what a meld has to say.
 * @param {number} tile
 */
export function rowHeight(tile) {
  return Math.round(tile * TILE_HEIGHT + Math.max(10, tile * 0.3));
}

/**
 * The rack's grid. Larger tiles by preference get a somewhat taller rack, which scrolls if it must.
 * @param {number} count Tiles held.
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 * @param {number} [scale]
 */
export function rackGrid(count, width, height, largest, scale = 1) {
  const usual = fittedGrid(count, width, height, largest);
  if (scale === 1) return { ...usual, height };
  const columns = Math.max(1, Math.round(usual.columns / scale));
  const taller = height * (1 + (scale - 1) * 1.2);
  return { ...gridWith(columns, count, width, taller, 1), height: taller };
}

/**
 * The largest tiles that fit `height`, or the smallest if none do.
 * @param {number} count Tiles held.
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 */
function fittedGrid(count, width, height, largest) {
  const mostColumns = Math.max(1, Math.floor(width / (RACK.smallestTile + RACK.gap)));
  const fewest = Math.min(Math.max(9, Math.ceil(width / (largest + RACK.gap))), mostColumns);
  for (let columns = fewest; ; columns++) {
    const grid = gridWith(columns, count, width, height, RACK.fewestRows);
    if (grid.fits || columns === mostColumns) return grid;
  }
}

/**
 * @param {number} columns
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} fewestRows
 */
function gridWith(columns, count, width, height, fewestRows) {
  const tile = Math.floor(width / columns) - RACK.gap;
  const rows = Math.max(fewestRows, Math.ceil((count + RACK.spareSlots) / columns));
  return { columns, rows, tile, fits: rows * (tile * TILE_HEIGHT + 2 * RACK.gap) <= height };
}
