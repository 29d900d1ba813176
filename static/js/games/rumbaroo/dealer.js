/** The kangaroo's speech bubble, which explains action tiles and says what one has just done. */

import { byId, closest, setText } from "../../lib/dom.js";
import { explain } from "./actions.js";

const READING_MS = { base: 2500, perLetter: 45 };

export class Dealer {
  #bubble = byId("bubble");
  #timer = 0;

  constructor() {
    const table = byId("table");
    table.addEventListener("pointerdown", () => this.say(""));
    table.addEventListener("click", ({ target }) => this.#explain(target));
    table.addEventListener("focusin", ({ target }) => this.#explain(target));
    table.addEventListener("pointerover", ({ target, pointerType, buttons }) => {
      if (pointerType === "mouse" && !buttons) this.#explain(target);
    });
  }

  /** @param {string} words Empty to fall silent. */
  say(words) {
    setText(byId("bubble-words"), words);
    this.#bubble.hidden = !words;
    clearTimeout(this.#timer);
    const readingTime = READING_MS.base + READING_MS.perLetter * words.length;
    this.#timer = setTimeout(() => (this.#bubble.hidden = true), readingTime);
  }

  /** @param {EventTarget | null} target */
  #explain(target) {
    const face = closest(target, "[data-face]")?.dataset.face;
    const words = face && explain(face);
    if (words) this.say(words);
  }
}
