/** One question at a time, on the table, clear of whatever it is about. */

import { button, byId, element, setAttribute } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { faceElement } from "../../lib/faces.js";
import { focusBoard } from "../../table/input/focus.js";

/**
 * @template Answer
 * @typedef {object} Question
 * @property {string} text
 * @property {{label: string, answer: Answer, colour?: string, face?: string}[]} [options]
 * @property {"numbers" | "pairs"} [layout] How the options are set out, if not in a row.
 * @property {boolean} [aboutMelds] It is asked over the rack, so that every meld stays in sight.
 * @property {Map<string, Answer>} [tiles] Tiles that answer it by being tapped.
 */

const TWO_ROWS = 84;

export class Chooser {
  /** @type {{tiles: Map<string, unknown>, settle: (answer: unknown) => void} | null} */
  #open = null;
  #card = byId("choice");
  #onChange;

  /** @param {(isOpen: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    const placing = new ResizeObserver(() => this.#followRack());
    for (const id of ["table", "rack"]) placing.observe(byId(id));
  }

  /**
   * @template Answer
   * @param {Question<Answer>} question
   * @returns {Promise<Answer | null>} `null` if it is cancelled.
   */
  ask({ text, options = [], tiles = new Map(), layout, aboutMelds = false }) {
    this.cancel();
    const buttons = options.map(({ label, answer, colour, face }) => {
      const made = button(label, () => this.#close(answer));
      if (face) made.prepend(faceElement(face));
      setAttribute(made, "data-colour", colour);
      return made;
    });
    const cancel = button(gettext("Cancel"), () => this.cancel(), "button choice-cancel");
    this.#card.replaceChildren(
      element("p", { id: "question" }, text),
      cancel,
      element("div", { class: "choice-options" }, ...buttons),
    );
    setAttribute(this.#card, "data-layout", layout);
    this.#card.classList.toggle("is-over-rack", aboutMelds);
    this.#followRack();
    byId("table").dataset.choosing = tiles.size ? "tile" : "option";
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

  #followRack() {
    const { left, width, height, bottom } = byId("rack").getBoundingClientRect();
    this.#card.classList.toggle("is-low", height < TWO_ROWS);
    const lengths = { left, width, height, bottom };
    for (const [name, length] of Object.entries(lengths))
      this.#card.style.setProperty(`--rack-${name}`, `${length}px`);
  }

  /** @param {unknown} answer */
  #close(answer) {
    if (!this.#open) return;
    this.#open.settle(answer);
    this.#open = null;
    const hadFocus =
      this.#card.contains(document.activeElement) &&
      document.activeElement?.matches(":focus-visible");
    this.#card.hidden = true;
    delete byId("table").dataset.choosing;
    if (hadFocus) focusBoard();
    this.#onChange(false);
  }
}
