/** The action tiles: their names, and what each does in a sentence. */

import { gettext } from "../../lib/i18n.js";
import { colourOf, faceOf, isJoker } from "../../table/state/tiles.js";
import { COLOUR_NAMES, numberTileName } from "../../table/render/words.js";
import { playOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */

/** @type {Record<string, {name: string, does: string}>} */
const ACTIONS = {
  hop: { name: gettext("Hop"), does: gettext("The next player misses a turn.") },
  rang: {
    name: gettext("Boomerang"),
    does: gettext(
      "Play turns round, and the tile under it flies back to whoever discarded it. With two players, you also go again.",
    ),
  },
  pouch: {
    name: gettext("Pouch"),
    does: gettext("Tuck one tile away, safe from action tiles. It is still yours to play."),
  },
  dingo: {
    name: gettext("Dingo"),
    does: gettext("Take a tile from a meld that can spare it, even a Wild."),
  },
  billa: {
    name: gettext("Billabong"),
    does: gettext("Goes on anything. You name the pile’s colour."),
  },
  mob: {
    name: gettext("Mob"),
    does: gettext("Everyone picks a tile in secret, and passes it to the next player."),
  },
  swap: {
    name: gettext("Outback Swap"),
    does: gettext("Trade one random tile with an opponent of your choice."),
  },
  dust: {
    name: gettext("Dust Storm"),
    does: gettext("Everyone loses a random tile under the pile, and draws a new one."),
  },
  croc: {
    name: gettext("Croc Snap"),
    does: gettext(
      "The next player draws 3, unless they snap back with another and pass on 3 more.",
    ),
  },
  didge: {
    name: gettext("Didgeridoo"),
    does: gettext(
      "Call a number. Each opponent gives up a tile of that number, or draws 1 if they have none.",
    ),
  },
};

/**
 * Empty for a number or a Wild.
 * @param {string} tile
 */
export function actionOf(tile) {
  const action = faceOf(tile).replace(/^[RBGY]-/, "");
  return action in ACTIONS ? action : "";
}

/** @param {string} tile */
function actionName(tile) {
  return ACTIONS[actionOf(tile)]?.name ?? "";
}

/** @param {string} tile */
export function nameOf(tile) {
  const [action, colour] = [actionName(tile), COLOUR_NAMES[colourOf(tile)]];
  if (!action) return isJoker(tile) ? gettext("Wild") : numberTileName(tile);
  // Translators: The colour is its bare name: "Hop (red)" will do.
  return colour ? gettext("%(colour)s %(action)s", { colour, action }) : action;
}

/**
 * Empty for a tile that needs no explaining.
 * @param {string} tile
 */
export function explain(tile) {
  const action = ACTIONS[actionOf(tile)];
  return action ? gettext("%(name)s: %(does)s", action) : "";
}

/**
 * Why an action tile of the viewer's would do nothing if it were discarded now. Empty if it would act.
 * @param {string} tile
 * @param {MatchView} view
 */
export function whyIdle(tile, view) {
  const { pouch, hand, discards, steals } = playOf(view);
  const face = faceOf(tile);
  // A Pouch that is played out of the pouch leaves it empty.
  if (actionOf(tile) === "pouch" && pouch && hand.includes(face))
    return gettext("Pouch: yours is full, so this one would tuck nothing.");
  if (actionOf(tile) === "dingo" && discards.includes(face) && !steals.length)
    return gettext("Dingo: no meld can spare a tile, so it would take nothing.");
  return "";
}

/**
 * @param {string} tile
 * @param {HTMLElement} made
 */
export function dressAction(tile, made) {
  if (!actionOf(tile)) return;
  made.dataset.action = actionOf(tile);
  made.textContent = actionName(tile);
}
