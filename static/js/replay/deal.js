/** The deal of a seed, rebuilt with nothing from the server. docs/architecture.md has the recipe. */

import { COLOURS, HIGHEST } from "../table/state/tiles.js";
import { sha256 } from "./sha256.js";

/**
 * Each `games/<family>/deal.js` exports one for each of its levels, as `RECIPES`.
 * @typedef {object} Recipe
 * @property {string[]} bag In the engine's order.
 * @property {(seats: number) => string[] | null} [largerBag] For a table that needs one.
 * @property {number} handSize
 * @property {(pool: string[]) => void} [setUp] Takes from the pool whatever starts on the table.
 */

/** @type {(count: number, tile: string) => string[]} */
export const times = (count, tile) => Array(count).fill(tile);

/** @param {number} copies */
export const numberTiles = (copies) =>
  COLOURS.flatMap((colour) =>
    Array.from({ length: HIGHEST }, (_, place) => times(copies, `${colour}${place + 1}`)).flat(),
  );

export const NUMBERS = numberTiles(2);

/**
 * @param {Recipe} recipe
 * @param {string} seed 64 hexadecimal digits.
 * @param {number} seats
 */
export function dealOf({ bag, largerBag, handSize, setUp }, seed, seats) {
  const bytes = Uint8Array.from(seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  /** @type {(purpose: string, index: number, sides: number) => number} */
  const roll = (purpose, index, sides) => {
    const digest = sha256(
      Uint8Array.of(...bytes, ...new TextEncoder().encode(`${purpose}:${index}`)),
    );
    return Number(BigInt(`0x${digest}`) % BigInt(sides));
  };
  const pool = [...(largerBag?.(seats) ?? bag)];
  for (let place = pool.length - 1; place > 0; place--) {
    const other = roll("shuffle", place, place + 1);
    [pool[place], pool[other]] = [pool[other] ?? "", pool[place] ?? ""];
  }
  const hands = Array.from({ length: seats }, () => pool.splice(0, handSize));
  setUp?.(pool);
  return { fingerprint: sha256(bytes), hands, pool, firstStarter: roll("starter", 0, seats) };
}
