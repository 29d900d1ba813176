/** The words for tiles, and for what is wrong with a meld or a gesture. */

import { gettext, isolate } from "../../lib/i18n.js";
import { fault, hasHighOne } from "../state/melds.js";
import { HIGHEST, colourOf, numberOf } from "../state/tiles.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Meld } from "../state/melds.js" */
/** @import { Hindrance } from "../state/workspace.js" */

/** Whether tiles wear the boxed game's colours, where black and orange replace green and yellow. */
export function hasBoxedColours() {
  return globalThis.document?.documentElement.dataset.colours === "boxed";
}

/**
 * Read it when the word is needed: it follows the colours on show.
 * @type {Record<string, string>}
 */
export const COLOUR_NAMES = {
  // Translators: The colour's own name, as in "The pile is now red."
  R: gettext("red"),
  B: gettext("blue"),
  get G() {
    return hasBoxedColours() ? gettext("black") : gettext("green");
  },
  get Y() {
    return hasBoxedColours() ? gettext("orange") : gettext("yellow");
  },
};

/** @type {Record<NonNullable<ReturnType<typeof fault>>, string>} */
const FAULTS = {
  not_a_meld_tile: gettext("Numbers only"),
  meld_too_short: gettext("Needs 3 tiles"),
  group_repeats_colour: gettext("Same colour twice"),
  group_too_long: gettext("4 tiles at most"),
  meld_mixed: gettext("One colour or one number"),
  run_repeats_number: gettext("Same number twice"),
  run_too_long: gettext("13 tiles at most"),
  run_has_gap: gettext("Skips a number"),
};

/**
 * What is wrong with `meld`. Empty if nothing is.
 * @param {Meld} meld
 */
export function faultWords(meld) {
  const code = fault(meld);
  const wraps = [HIGHEST, 1, 2].every((number) => meld.map(numberOf).includes(number));
  // A long run may hold all three, and only lack one in between.
  if (code === "run_has_gap" && hasHighOne && wraps && meld.length * 2 < HIGHEST)
    // Translators: A run may end with 13 and then 1, but not go on to 2.
    return gettext("Stops at 13, 1");
  return code ? FAULTS[code] : "";
}

/**
 * Which round this is, and how long the match lasts.
 * @param {MatchView} view
 */
export function roundWords({ round: { number }, rounds, target }) {
  if (rounds) return gettext("Round %(number)s of %(rounds)s", { number, rounds });
  if (target) return gettext("Round %(number)s, first to %(target)s", { number, target });
  return gettext("A single round");
}

/** @type {Record<string, string>} */
export const STRENGTHS = {
  easy: gettext("Easy"),
  medium: gettext("Medium"),
  hard: gettext("Hard"),
  expert: gettext("Expert"),
};

/** @type {Record<Hindrance, string>} */
export const HINDRANCES = {
  not_now: gettext("The table cannot be changed just now. Your rack is yours to arrange."),
  locked: gettext("Open first. Until then, the melds on the table are locked."),
  stays_on_table: gettext("Tiles that were on the table must stay on it."),
};

/** @param {string} tile */
export function numberTileName(tile) {
  const [values, isBoxed] = [{ number: numberOf(tile) }, hasBoxedColours()];
  switch (colourOf(tile)) {
    case "R":
      // Translators: A tile. It goes into sentences as it stands.
      return gettext("red %(number)s", values);
    case "B":
      return gettext("blue %(number)s", values);
    case "G":
      return isBoxed ? gettext("black %(number)s", values) : gettext("green %(number)s", values);
    default:
      return isBoxed ? gettext("orange %(number)s", values) : gettext("yellow %(number)s", values);
  }
}

/**
 * @param {MatchView} view
 * @param {number | null | undefined} seat
 */
export function seatName(view, seat) {
  return isolate(view.seats[seat ?? -1]?.name ?? "");
}

/**
 * Whether `seat` is to be called "you", which in a replay nobody is.
 * @param {MatchView} view
 * @param {number | null | undefined} seat
 */
export function isViewer(view, seat) {
  return seat === view.you && view.status !== "replay";
}
