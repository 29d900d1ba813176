/**
 * Tiles, as the server writes them: `R7` is the red 7 and `J` a joker.
 * On the page each also has a suffix, `R7.12`, which tells twins apart. Both forms work here.
 */

export const COLOURS = ["R", "B", "G", "Y"];
export const HIGHEST = 13;

/** @param {string} tile */
export function faceOf(tile) {
  const dot = tile.indexOf(".");
  return dot < 0 ? tile : tile.slice(0, dot);
}

/** @param {string} tile */
export function isJoker(tile) {
  return tile[0] === "J";
}

/**
 * Empty for a tile without a colour.
 * @param {string} tile
 */
export function colourOf(tile) {
  return COLOURS.includes(tile.charAt(0)) ? tile.charAt(0) : "";
}

/**
 * 0 for a tile without a number.
 * @param {string} tile
 */
export function numberOf(tile) {
  const number = Number(/^[RBGY]([1-9]\d?)(\.|$)/.exec(tile)?.[1] ?? 0);
  return number <= HIGHEST ? number : 0;
}
