/** Tiles as elements. */

import { element } from "../../lib/dom.js";
import { colourOf, faceOf, isJoker, numberOf } from "../state/tiles.js";
import { lettering } from "./lettering.js";
import { hasBoxedColours } from "./words.js";

/** @import { GamePart } from "../game_part.js" */

/**
 * @template {"button" | "span"} Tag
 * @param {Tag} tag
 * @param {string} tile
 * @param {Pick<GamePart, "nameOf" | "dress">} game
 */
export function tileElement(tag, tile, game) {
  const made = element(
    tag,
    {
      class: isJoker(tile) ? "tile tile-joker" : "tile",
      type: tag === "button" && "button",
      role: tag === "span" && "img",
      "aria-label": game.nameOf(tile),
      "data-face": faceOf(tile),
      "data-colour": colourOf(tile) || null,
    },
    isJoker(tile) ? element("span", { class: "joker-shape" }) : String(numberOf(tile) || ""),
  );
  game.dress(tile, made);
  if (made.dataset.action) made.replaceChildren(lettering(made.textContent ?? ""));
  return made;
}

/** One lasting button for each tile, wherever it moves. */
export class TileButtons {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #game;
  #namedAsBoxed = hasBoxedColours();

  /** @param {GamePart} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {string} tile */
  get(tile) {
    if (this.#namedAsBoxed !== hasBoxedColours()) this.#rename();
    let found = this.#buttons.get(tile);
    if (!found) {
      found = tileElement("button", tile, this.#game);
      found.dataset.tile = tile;
      this.#buttons.set(tile, found);
    }
    return found;
  }

  #rename() {
    this.#namedAsBoxed = hasBoxedColours();
    for (const [tile, button] of this.#buttons)
      button.setAttribute("aria-label", this.#game.nameOf(tile));
  }

  /** A new round numbers its tiles afresh. */
  forget() {
    this.#buttons.clear();
  }

  /** Those on the page. The others are forgotten. */
  shown() {
    for (const [tile, button] of this.#buttons) if (!button.isConnected) this.#buttons.delete(tile);
    return this.#buttons;
  }
}
