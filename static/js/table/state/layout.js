/** How large tiles can be. All lengths are CSS pixels, and match `board.css`. */

export const SMALLEST_TILE = 24;
const TILE_HEIGHT = 1.36;
const RACK = { gap: 2, fewestRows: 2, spareSlots: 3, smallestTile: 27 };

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
    if (fits || columns === mostColumns) return { columns, rows, tile, fits };
  }
}
