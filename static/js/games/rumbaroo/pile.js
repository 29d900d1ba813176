/** The pile on the felt, in a ring that shows its colour and the direction of play. */

import { byId, element, rebuild, setAttribute } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { isJoker } from "../../table/state/tiles.js";
import { tileElement } from "../../table/render/tile_elements.js";
import { COLOUR_NAMES, seatName } from "../../table/render/words.js";
import { actionOf, nameOf } from "./actions.js";
import { playOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../../table/game_part.js" */

const MOST_SHOWN_BENEATH = 2;

/**
 * @param {MatchView} view
 * @param {GamePart} game
 * @param {boolean} isInviting The tile that is picked or carried can go on it.
 */
export function renderPile(view, game, isInviting) {
  const { top, pile: size, colour, direction, croc, turn } = playOf(view);
  const pile = byId("pile");
  const colourName = COLOUR_NAMES[colour] ?? "";
  const beneath = Math.min(size - 1, MOST_SHOWN_BENEATH);
  rebuild(pile, [top, colourName, beneath, croc], () => [
    element("span", { class: "pile-ring" }),
    ...Array.from({ length: beneath }, () => element("span", { class: "pile-beneath" })),
    element("span", { class: "pile-colour" }, colourName),
    tileElement("span", top, game),
    croc > 0 &&
      element("span", { class: "croc-total" }, gettext("Croc: %(count)s", { count: croc })),
  ]);
  const { length } = view.seats;
  const values = {
    tile: game.nameOf(top),
    colour: colourName,
    name: seatName(view, turn),
    next: seatName(view, (turn + direction + length) % length),
  };
  const label = [
    gettext("Pile: %(colour)s, with the %(tile)s on top.", values),
    gettext("Play goes from %(name)s to %(next)s.", values),
    croc > 0 &&
      ngettext("The Croc stands at %(count)s tile.", "The Croc stands at %(count)s tiles.", croc),
  ];
  setAttribute(pile, "aria-label", label.filter(Boolean).join(" "));
  setAttribute(pile, "data-colour", colour);
  setAttribute(pile, "data-direction", direction);
  pile.classList.toggle("is-inviting", isInviting);
}

/**
 * What may be discarded on the pile as it is.
 * @param {MatchView} view
 */
export function whatMatches(view) {
  const { top, colour } = playOf(view);
  const values = { colour: COLOUR_NAMES[colour] ?? "", tile: nameOf(top) };
  return isJoker(top) || actionOf(top) === "billa"
    ? gettext("The pile is %(colour)s now. Discard a tile of that colour.", values)
    : gettext("Discard a %(colour)s tile of yours, or one that matches the %(tile)s.", values);
}
