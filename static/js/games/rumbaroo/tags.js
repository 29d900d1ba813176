/** A word across the foot of a rack tile: the one in the pouch, or the one picked for the Mob. */

import { element } from "../../lib/dom.js";

export class Tag {
  #label;

  /**
   * @param {string} id
   * @param {string} word
   */
  constructor(id, word) {
    this.#label = element("span", { id, class: "tile-tag" }, word);
  }

  /** @param {HTMLElement | null} tile */
  pinTo(tile) {
    const bearer = this.#label.parentElement;
    if (bearer === tile) return;
    bearer?.removeAttribute("aria-describedby");
    this.#label.remove();
    tile?.append(this.#label);
    tile?.setAttribute("aria-describedby", this.#label.id);
  }
}
