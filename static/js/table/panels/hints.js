/** The Hint button. The card that takes a player through a hint is loaded when one is asked for. */

import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/notices.js";
import { recall, remember } from "../../lib/storage.js";

/** @import { Guide } from "../../hints/guide.js" */
/** @import { Advice, MatchView } from "../../room/messages.js" */
/** @import { Display } from "../render/display.js" */

export class Hints {
  #table;
  #ask;
  #button = byId("hint", HTMLButtonElement);
  /** A hint holds for as long as this stays the same. */
  #situation = "";
  #isThinking = false;
  /** @type {Guide | null} */
  #guide = null;

  /**
   * @param {Display} table
   * @param {() => Promise<Advice | null>} ask
   */
  constructor(table, ask) {
    this.#table = table;
    this.#ask = ask;
    this.#button.addEventListener("click", () => (this.#guide ? this.#guide.next() : this.#open()));
  }

  /** In place of the usual prompt. */
  get note() {
    return this.#isThinking ? gettext("Thinking…") : "";
  }

  /** @param {MatchView} view */
  render(view) {
    const { game, isSending } = this.#table;
    const { number, turn, play } = view.round;
    const mayAsk = view.hints && view.status === "playing" && play.choices.length > 0;
    const situation = String([view.id, number, turn, mayAsk, play.choices, play.hand, play.table]);
    if (situation !== this.#situation) {
      this.#guide?.end();
      [this.#situation, this.#guide, this.#isThinking] = [situation, null, false];
      const kept = recall("hint");
      if (kept?.situation === situation) this.#load(kept.advice, kept.page);
    }
    this.#guide?.render();
    this.#button.hidden = !view.hints;
    this.#button.disabled = !mayAsk || isSending || game.isAsking;
    setText(byId("hint-label"), this.#guide?.hasMore ? gettext("Next") : gettext("Hint"));
  }

  async #open() {
    if (this.#isThinking) return;
    const situation = this.#situation;
    this.#isThinking = true;
    this.#table.redraw();
    const advice = await this.#ask();
    if (situation === this.#situation) await this.#load(advice, 0);
  }

  /**
   * @param {Advice | null} advice
   * @param {number} page
   */
  async #load(advice, page) {
    const situation = this.#situation;
    this.#isThinking = true;
    const keep = (/** @type {number | null} */ page) =>
      remember("hint", page === null ? null : { situation, advice, page });
    const start = await (advice &&
      import("../../hints/guide.js")
        .then(({ prepare }) => prepare(this.#table, advice, keep))
        .catch(() => toast(gettext("The hint could not be loaded. Reload the page to try again."))));
    if (situation !== this.#situation) return;
    [this.#guide, this.#isThinking] = [start?.(page) ?? null, false];
    this.#table.redraw();
  }
}
