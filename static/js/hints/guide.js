/** Takes a player through one hint, forward and back, and keeps up with what they do themselves. */

import { toast } from "../lib/notices.js";
import { play } from "../table/render/sounds.js";
import { HINDRANCES } from "../table/render/words.js";
import { Card, styled } from "./card.js";
import { Pages } from "./pages.js";
import { Route } from "./route.js";

/** @import { Display } from "../table/render/display.js" */
/** @import { GameWords } from "./pages.js" */
/** @import { Advice } from "./route.js" */
/** @typedef {(page: number | null) => void} Keep Stores the open page for a reload, or forgets it. */

const TILES = 0;
/** After it comes a page for each movement. */
const MELDS = 1;

/**
 * Fetch what a hint needs. Returns the function that opens it at a page.
 * @param {Display} table
 * @param {Advice} advice
 * @param {Keep} keep
 */
export async function prepare(table, advice, keep) {
  const needsWords = advice.suggestion || advice.notes.length > 0;
  const own = needsWords ? import(`../games/${table.view.family}/advice.js`) : null;
  const [words] = await Promise.all([own, styled]);
  return (/** @type {number} */ page) => new Guide(table, advice, words, keep, page);
}

export class Guide {
  #table;
  #movements;
  #route;
  #pages;
  #card;
  #keep;
  #page;
  #isOpen = true;
  /** The draft is not one that the hint leads through. */
  #isAstray = false;

  /**
   * @param {Display} table
   * @param {Advice} advice
   * @param {GameWords | null} words
   * @param {Keep} keep
   * @param {number} page
   */
  constructor(table, advice, words, keep, page) {
    this.#table = table;
    this.#movements = advice.movements;
    this.#route = new Route(table.workspace.kept.position, advice);
    this.#pages = new Pages(table, advice, this.#route, words);
    this.#keep = keep;
    this.#page = page;
    this.#card = new Card(table, {
      back: () => this.#back(),
      next: () => this.next(),
      close: () => (this.end(), table.redraw()),
    });
    keep(page);
  }

  get hasMore() {
    const { length } = this.#movements;
    return this.#isOpen && length > 0 && (this.#isAstray || this.#page < MELDS + length);
  }

  /** How many movements the page on show has made. */
  get #step() {
    return Math.max(0, this.#page - MELDS);
  }

  next() {
    if (!this.hasMore) {
      this.#isOpen = true;
      this.#card.repeat();
      this.#turnTo(this.#page);
    } else if (this.#page === TILES) {
      this.#turnTo(MELDS);
    } else {
      const reached = this.#route.find(this.#table.workspace.draft, this.#step) ?? this.#step;
      this.#moveTo(Math.min(reached + 1, this.#movements.length), true);
    }
  }

  end() {
    this.#isOpen = false;
    this.#keep(null);
    this.#card.hide();
  }

  render() {
    if (!this.#isOpen) return;
    const reached = this.#route.find(this.#table.workspace.draft, this.#step);
    this.#isAstray = this.#step > 0 && reached === null;
    // Undo, Revert and a movement made by hand all turn the page.
    if (this.#step && reached !== null && reached !== this.#step)
      this.#keep((this.#page = MELDS + reached));
    this.#card.show(this.#shown(), {
      hasEarlier: this.#page > TILES,
      hasMore: this.hasMore,
      isAlone: !this.#movements.length,
    });
  }

  #shown() {
    if (this.#isAstray) return this.#pages.astray();
    if (this.#step) return this.#pages.movement(this.#step);
    return this.#page === TILES ? this.#pages.tiles() : this.#pages.melds();
  }

  #back() {
    if (this.#step) this.#moveTo(this.#isAstray ? this.#step : this.#step - 1, false);
    else this.#turnTo(TILES);
  }

  /**
   * @param {number} step
   * @param {boolean} isForward
   */
  #moveTo(step, isForward) {
    const { workspace, game, board, isSending } = this.#table;
    if (isSending || game.isAsking || board.carried.length) return;
    if (!workspace.mayLay) return toast(HINDRANCES.not_now);
    const movement = isForward ? this.#movements[step - 1] : undefined;
    const moved = movement && movement.kind !== "split" ? [this.#route.tile(movement.tile)] : [];
    workspace.arrange(this.#route.draftAt(step), moved);
    play("clack");
    this.#turnTo(MELDS + step);
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#keep((this.#page = page));
    this.#table.redraw();
  }
}
