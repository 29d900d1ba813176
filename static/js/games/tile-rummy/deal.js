/** How Tile Rummy is dealt, for the page that checks a deal. */

import { NUMBERS } from "../../replay/deal.js";

export const RECIPES = { "tile-rummy": { bag: [...NUMBERS, "J", "J"], handSize: 14 } };
