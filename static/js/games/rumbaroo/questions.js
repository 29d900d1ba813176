/** The question, if any, that a move needs answered. An answer is the rest of the move. */

import { gettext } from "../../lib/i18n.js";
import { COLOURS, HIGHEST, faceOf, isJoker } from "../../table/state/tiles.js";
import { COLOUR_NAMES, seatName } from "../../table/render/words.js";
import { actionOf, nameOf, whyIdle } from "./actions.js";
import { opponents, playOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Position } from "../../table/state/identity.js" */
/** @typedef {import("./chooser.js").Question<Record<string, unknown>>} Question */

const TILES_FOR_A_FREE_ACTION = 3;

/**
 * @param {string} tile
 * @param {MatchView} view
 * @param {Position} position
 * @returns {Question | null}
 */
export function discardQuestion(tile, view, position) {
  const play = playOf(view);
  if (position.hand.length === 1 || whyIdle(tile, view)) return null;
  switch (isJoker(tile) ? "billa" : actionOf(tile)) {
    case "billa":
      return {
        text: gettext("Name the pile’s colour"),
        options: COLOURS.map((colour) => ({
          label: COLOUR_NAMES[colour] ?? "",
          colour,
          answer: { colour },
        })),
      };
    case "swap":
      if (view.seats.length === 2) return null;
      return {
        text: gettext("Swap a random tile with whom?"),
        options: opponents(view).map((target) => ({
          label: seatName(view, target),
          face: view.seats[target]?.face,
          answer: { target },
        })),
      };
    case "didge":
      return {
        text: gettext("Call a number"),
        layout: "numbers",
        aboutMelds: true,
        options: Array.from({ length: HIGHEST }, (_, place) => ({
          label: String(place + 1),
          answer: { number: place + 1 },
        })),
      };
    case "pouch": {
      const others = position.hand.filter((held) => held !== tile);
      return {
        text: gettext("Tap a tile to tuck into your pouch"),
        tiles: new Map(others.map((held) => [held, { tuck: faceOf(held) }])),
        options: [{ label: gettext("Tuck nothing"), answer: {} }],
      };
    }
    case "dingo":
      return {
        text: gettext("Tap a tile for the Dingo to take"),
        aboutMelds: true,
        tiles: new Map(
          play.steals.map((steal) => [position.table[steal[0]]?.[steal[1]] ?? "", { steal }]),
        ),
        options: [{ label: gettext("Take nothing"), answer: {} }],
      };
    default:
      return null;
  }
}

/**
 * For a tile that could take a Wild's place, or join its meld.
 * @param {string} tile
 * @returns {import("./chooser.js").Question<"swipe" | "join">}
 */
export function swipeQuestion(tile) {
  return {
    text: gettext("The %(tile)s can do either. A swipe ends your turn.", { tile: nameOf(tile) }),
    aboutMelds: true,
    options: [
      { label: gettext("Add to the meld"), answer: "join" },
      { label: gettext("Swipe the Wild"), answer: "swipe" },
    ],
  };
}

/**
 * @param {number} laid
 * @param {MatchView} view
 * @returns {Question | null}
 */
export function freeActionQuestion(laid, view) {
  if (laid < TILES_FOR_A_FREE_ACTION || laid === playOf(view).counts[view.you]) return null;
  return {
    text: gettext("You have earned a free action"),
    layout: "pairs",
    options: opponents(view).flatMap((target) => {
      const values = { name: seatName(view, target) };
      const face = view.seats[target]?.face;
      return [
        {
          label: gettext("%(name)s misses a turn", values),
          answer: { target, hit: "skip" },
          face,
        },
        { label: gettext("%(name)s draws 2", values), answer: { target, hit: "draw" }, face },
      ];
    }),
  };
}
