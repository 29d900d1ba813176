/** How Tile Rummy is dealt, for the page that checks a deal. */

import { NUMBERS, numberTiles, times } from "../../replay/deal.js";

/** @param {number} seats */
const largerBag = (seats) => (seats > 4 ? [...numberTiles(3), ...times(4, "J")] : null);

export const RECIPES = { "tile-rummy": { bag: [...NUMBERS, "J", "J"], largerBag, handSize: 14 } };
