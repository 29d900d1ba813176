/** The kangaroo's speech bubble, which explains action tiles and says what one has just done. */

import { byId, closest, setText } from "../../lib/dom.js";

/** @import { Line } from "../../room/messages.js" */

const READING_MS = { base: 2500, perLetter: 45 };
// The bubble covers part of the felt, so she speaks only of effects that matter to the viewer.
const ROUTINE = new Set([
  "discarded",
  "drew",
  "kept",
  "laid",
  "passed",
  "picked",
  "timed_out",
  "called",
]);
const CHOSEN = new Set([
  "discarded",
  "laid",
  "free_action",
  "named_colour",
  "swiped",
  "tucked",
  "called",
]);
const FOR_ALL = new Set([
  "reversed",
  "mob_began",
  "swapped",
  "stole",
  "fizzled",
  "forgot_call",
  "pouch_full",
  "nothing_to_take",
  "out_by_didgeridoo",
]);

export class Dealer {
  #bubble = byId("bubble");
  #timer = 0;

  /** @param {(face: string, isHeld: boolean) => string} explain */
  constructor(explain) {
    const table = byId("table");
    const explainTile = (/** @type {EventTarget | null} */ target) => {
      const face = closest(target, "[data-face]")?.dataset.face;
      const words = face && explain(face, Boolean(closest(target, "#rack")));
      if (words) this.say(words);
    };
    // Under a finger the bubble stays until the tap is over, or the tap would land behind it.
    table.addEventListener("pointerdown", ({ target }) =>
      closest(target, "#bubble") ? this.#linger(READING_MS.base) : this.say(""),
    );
    this.#bubble.addEventListener("click", () => this.say(""));
    table.addEventListener("click", ({ target }) => explainTile(target));
    table.addEventListener("focusin", ({ target }) => explainTile(target));
    table.addEventListener("pointerover", ({ target, pointerType, buttons }) => {
      if (pointerType === "mouse" && !buttons) explainTile(target);
    });
  }

  /**
   * Every move ends what she said of the one before, which may be true no longer.
   * @param {Line[]} lines
   * @param {string} words
   * @param {number} you
   */
  report(lines, words, you) {
    const isEffect = lines.some(({ kind }) => !ROUTINE.has(kind));
    const touchesYou = lines.some(
      ({ kind, seat, target }) => target === you || (seat === you && !CHOSEN.has(kind)),
    );
    const isForAll = lines.some(({ kind }) => FOR_ALL.has(kind));
    this.say(isEffect && (touchesYou || isForAll) ? words : "");
  }

  /** @param {string} words Empty to fall silent. */
  say(words) {
    setText(byId("bubble-words"), words);
    this.#bubble.hidden = !words;
    byId("table").toggleAttribute("data-dealer-speaks", Boolean(words));
    if (words) this.#linger(READING_MS.base + READING_MS.perLetter * words.length);
  }

  /** @param {number} ms */
  #linger(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.say(""), ms);
  }
}
