/** The strip above the rack: the pile, its colour, the direction, a Croc's total, and the call. */

import { byId, element, rebuild, setAttribute, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tileElement } from "../../table/render/tile_elements.js";
import { COLOUR_NAMES, seatName } from "../../table/render/words.js";
import { opponents, playOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../../table/game_part.js" */

/**
 * @param {MatchView} view
 * @param {GamePart} game
 * @param {{mayPlay: boolean, inviting: boolean, mayCall: boolean, calling: boolean}} state
 */
export function renderTray(view, game, { mayPlay, inviting, mayCall, calling }) {
  const { top, colour, direction, croc, mob, choices } = playOf(view);
  const pile = byId("pile");
  const colourName = COLOUR_NAMES[colour] ?? "";
  const way = direction > 0 ? gettext("Play goes →") : gettext("← Play goes");
  const threat = croc ? gettext("Croc: %(count)s", { count: croc }) : "";
  rebuild(pile, [top, colour, way, threat], () => [
    tileElement("span", top, game),
    element(
      "span",
      { class: "pile-words" },
      element("span", { class: "pile-colour" }, colourName),
      threat ? element("span", { class: "croc-total" }, threat) : element("span", {}, way),
    ),
  ]);
  const values = {
    tile: game.nameOf(top),
    colour: colourName,
    name: seatName(view, opponents(view)[0]),
  };
  const label = gettext(
    "Pile: %(colour)s, with the %(tile)s on top. %(name)s plays after you.",
    values,
  );
  setAttribute(pile, "aria-label", `${label} ${threat}`);
  setAttribute(pile, "data-colour", colour);
  pile.classList.toggle("is-inviting", inviting);
  byId("seats").dataset.direction = String(direction);

  const play = byId("play-tile", HTMLButtonElement);
  const isSnap = croc > 0 && choices.length > 0;
  setText(play, mob ? gettext("Pass it on") : isSnap ? gettext("Snap back") : gettext("Discard"));
  play.disabled = !mayPlay;
  const call = byId("call", HTMLButtonElement);
  call.disabled = !mayCall;
  setAttribute(call, "aria-pressed", String(calling));
}
