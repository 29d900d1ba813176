/** The page's own meld check, for instant answers. A test holds it to `games/engine/melds.py`. */

import { COLOURS, HIGHEST, colourOf, faceOf, isJoker, numberOf } from "./tiles.js";

/** @typedef {readonly string[]} Meld */

export const SHORTEST = 3;

/** Whether a run may end with a 1 after the 13. A page has one table, so it has one answer. */
export let hasHighOne = false;

/** @param {{high_one?: unknown}} [rules] Those of the match on show, which every check then follows. */
export function followRules(rules) {
  hasHighOne = rules?.high_one === true;
}

/**
 * The first number of the run that `tiles` read as, or 0.
 * @param {Meld} tiles
 * @param {number} [shortest]
 */
export function runStart(tiles, shortest = SHORTEST) {
  if (tiles.length < shortest || tiles.length > HIGHEST) return 0;
  const lastStart = HIGHEST - tiles.length + 1;
  const first = tiles.find((tile) => !isJoker(tile));
  if (!first) return lastStart;
  const endsHigh = hasHighOne && tiles.length > 1 && numberOf(tiles.at(-1) ?? "") === 1;
  const start = endsHigh ? lastStart + 1 : numberOf(first) - tiles.indexOf(first);
  const numbers = runNumbers(start, tiles);
  const inLine = tiles.every(
    (tile, place) =>
      isJoker(tile) || (colourOf(tile) === colourOf(first) && numberOf(tile) === numbers[place]),
  );
  return inLine && start >= 1 && start <= lastStart + Number(hasHighOne) ? start : 0;
}

/**
 * What each place of a run stands for, and so counts.
 * @param {number} start
 * @param {Meld} tiles
 */
function runNumbers(start, tiles) {
  return tiles.map((_, place) => (start + place > HIGHEST ? 1 : start + place));
}

/**
 * The numbers of the run worth most that has a place for each of `tiles`, if any has.
 * @param {Meld} tiles
 */
function bestRun(tiles) {
  const held = facesIn(tiles).map(numberOf);
  const length = HIGHEST - tiles.length + 1 + Number(hasHighOne);
  return Array.from({ length }, (_, below) => runNumbers(below + 1, tiles))
    .filter((run) => held.every((number) => run.includes(number)))
    .sort((a, b) => sum(b) - sum(a))[0];
}

/**
 * The number of the group that `tiles` read as, or 0.
 * @param {Meld} tiles
 * @param {number} [shortest]
 */
export function groupNumber(tiles, shortest = SHORTEST) {
  if (tiles.length < shortest || tiles.length > COLOURS.length) return 0;
  const faces = facesIn(tiles);
  if (!faces[0]) return HIGHEST;
  const alike = new Set(faces.map(numberOf)).size === 1;
  return alike && new Set(faces).size === faces.length ? numberOf(faces[0]) : 0;
}

/**
 * @param {Meld} tiles
 * @param {number} [shortest] Lower it to ask whether `tiles` are a meld in the making.
 */
export function reads(tiles, shortest = SHORTEST) {
  return runStart(tiles, shortest) > 0 || groupNumber(tiles, shortest) > 0;
}

/**
 * The number that each tile counts as in the best reading; empty if there is none.
 * @param {Meld} tiles
 */
function readingOf(tiles) {
  const [start, number] = [runStart(tiles), groupNumber(tiles)];
  const asRun = start ? runNumbers(start, tiles) : [];
  return sum(asRun) >= number * tiles.length ? asRun : tiles.map(() => number);
}

/**
 * What each tile stands for: `R7`, or just `7` where more than one colour would do.
 * @param {Meld} tiles
 */
export function standsFor(tiles) {
  const reading = readingOf(tiles);
  const used = [...new Set(facesIn(tiles).map(colourOf))];
  const isRun = reading[0] !== reading[1];
  const open = isRun ? used : COLOURS.filter((colour) => !used.includes(colour));
  return reading.map((number) => `${open.length === 1 ? open[0] : ""}${number}`);
}

/** @param {Meld} tiles */
export function worth(tiles) {
  return sum(readingOf(tiles));
}

/**
 * Why no order of `tiles` is a meld, as the engine's code; `null` if some order is.
 * @param {Meld} tiles
 */
export function fault(tiles) {
  const faces = facesIn(tiles);
  if (!faces.every(numberOf)) return "not_a_meld_tile";
  if (reads(tiles)) return null;
  const numbers = new Set(faces.map(numberOf));
  const repeats = new Set(faces).size < faces.length;
  const mixedColours = new Set(faces.map(colourOf)).size > 1;
  if (mixedColours && numbers.size > 1) return "meld_mixed";
  if (repeats) return numbers.size === 1 ? "group_repeats_colour" : "run_repeats_number";
  if (tiles.length < SHORTEST) return "meld_too_short";
  if (mixedColours) return "group_too_long";
  if (tiles.length > HIGHEST) return "run_too_long";
  return bestRun(tiles) ? null : "run_has_gap";
}

/**
 * The meld as the server would store it, or `null` if it would refuse it.
 * @param {Meld} tiles
 */
export function arrange(tiles) {
  if (reads(tiles)) return [...tiles];
  if (fault(tiles)) return null;
  const jokers = tiles.filter(isJoker);
  return (bestRun(tiles) ?? []).map(
    (number) => tiles.find((tile) => numberOf(tile) === number) ?? jokers.shift() ?? "",
  );
}

/** @param {Meld} tiles */
function facesIn(tiles) {
  return tiles.filter((tile) => !isJoker(tile)).map(faceOf);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
