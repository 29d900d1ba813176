/** The deal of a seed, rebuilt with nothing from the server. docs/architecture.md has the recipe. */

import { COLOURS, HIGHEST, numberOf } from "../table/state/tiles.js";
import { sha256 } from "./sha256.js";

const times = (/** @type {number} */ count, /** @type {string} */ tile) => Array(count).fill(tile);
const inEachColour = (/** @type {string[]} */ ...actions) =>
  actions.flatMap((action) => COLOURS.map((colour) => `${colour}-${action}`));

const NUMBERS = COLOURS.flatMap((colour) =>
  Array.from({ length: HIGHEST }, (_, place) => times(2, `${colour}${place + 1}`)).flat(),
);
const JOEY = [...NUMBERS, ...times(4, "J"), ...inEachColour("hop", "rang", "pouch")];
const WALLABY = [...JOEY, ...inEachColour("dingo", "mob"), ...times(4, "billa")];
const BIG_RED = [
  ...WALLABY,
  ...inEachColour("swap", "croc"),
  "R-dust",
  "Y-dust",
  "B-didge",
  "G-didge",
];

/** @type {Record<string, {bag: string[], handSize: number, hasPile: boolean}>} */
const GAMES = {
  "tile-rummy": { bag: [...NUMBERS, "J", "J"], handSize: 14, hasPile: false },
  joey: { bag: JOEY, handSize: 12, hasPile: true },
  wallaby: { bag: WALLABY, handSize: 12, hasPile: true },
  "big-red": { bag: BIG_RED, handSize: 12, hasPile: true },
};

/**
 * @param {string} game
 * @param {string} seed 64 hexadecimal digits.
 * @param {number} seats
 */
export function dealOf(game, seed, seats) {
  const bytes = Uint8Array.from(seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  /** @type {(purpose: string, index: number, sides: number) => number} */
  const roll = (purpose, index, sides) => {
    const digest = sha256(
      Uint8Array.of(...bytes, ...new TextEncoder().encode(`${purpose}:${index}`)),
    );
    return Number(BigInt(`0x${digest}`) % BigInt(sides));
  };
  const { bag = [], handSize = 0, hasPile = false } = GAMES[game] ?? {};
  const pool = [...bag];
  for (let place = pool.length - 1; place > 0; place--) {
    const other = roll("shuffle", place, place + 1);
    [pool[place], pool[other]] = [pool[other] ?? "", pool[place] ?? ""];
  }
  const hands = Array.from({ length: seats }, () => pool.splice(0, handSize));
  if (hasPile) pool.splice(pool.findIndex(numberOf), 1);
  return { fingerprint: sha256(bytes), hands, pool, firstStarter: roll("starter", 0, seats) };
}
