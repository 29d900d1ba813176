/** One question at a time, asked between the felt and the pile, where it covers nothing. */

import { button, byId, element, setAttribute } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { focusBoard } from "../../table/input/focus.js";

/**
 * @template Answer
 * @typedef {object} Question
 * @property {string} text
 * @property {{label: string, answer: Answer, colour?: string, wide?: boolean}[]} [options]
 * @property {Map<string, Answer>} [tiles] Tiles that answer it by being tapped.
 */

export class Chooser {
  /** @type {{tiles: Map<string, unknown>, settle: (answer: unknown) => void} | null} */
  #open = null;
  #card = byId("choice");
  #onChange;

  /** @param {(isOpen: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
  }

  /**
   * @template Answer
   * @param {Question<Answer>} question
   * @returns {Promise<Answer | null>} `null` if it is cancelled.
   */
  ask({ text, options = [], tiles = new Map() }) {
    this.cancel();
    const buttons = options.map(({ label, answer, colour, wide }) => {
      const made = button(label, () => this.#close(answer), wide ? "button is-wide" : "button");
      setAttribute(made, "data-colour", colour);
      return made;
    });
    const cancel = button(gettext("Cancel"), () => this.cancel(), "button small");
    this.#card.replaceChildren(
      element("div", { class: "choice-head" }, element("p", { id: "question" }, text), cancel),
      element("div", { class: "choice-options" }, ...buttons),
    );
    this.#card.hidden = false;
    this.#card.focus({ preventScroll: true });
    return new Promise((settle) => {
      this.#open = { tiles, settle: /** @type {(answer: unknown) => void} */ (settle) };
      this.#onChange(true);
    });
  }

  /** @param {string} tile */
  offers(tile) {
    return this.#open?.tiles.has(tile) ?? false;
  }

  /** @param {string} tile */
  pick(tile) {
    if (this.offers(tile)) this.#close(this.#open?.tiles.get(tile));
  }

  cancel() {
    this.#close(null);
  }

  /** @param {unknown} answer */
  #close(answer) {
    if (!this.#open) return;
    this.#open.settle(answer);
    this.#open = null;
    const hadFocus = this.#card.matches(":focus-visible, :has(:focus-visible)");
    this.#card.hidden = true;
    if (hadFocus) focusBoard();
    this.#onChange(false);
  }
}
