/** What each page of a hint says and marks: the tiles, the melds, and then one movement each. */

import { gettext, listed, ngettext } from "../lib/i18n.js";
import { faceOf } from "../table/state/tiles.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Display } from "../table/render/display.js" */
/** @import { Meld } from "../table/state/melds.js" */
/** @import { Advice, Movement, Route, Suggestion } from "./route.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {string[]} sentences
 * @property {string} [unseen] For a screen reader, what the marks show.
 * @property {Meld} tiles Those that it is about.
 * @property {Meld} [offered] Those of the other move that it offers.
 * @property {Meld} [within] Any meld that holds one of these is marked.
 *
 * @typedef {object} GameWords What `games/<family>/advice.js` exports.
 * @property {(suggestion: Suggestion, view: MatchView, isOther: boolean) => string[]} suggest
 *   The move, and then why and how.
 * @property {(note: string, view: MatchView, isLast: boolean) => string} remark
 */

export class Pages {
  #table;
  #advice;
  #route;
  #words;

  /**
   * @param {Display} table
   * @param {Advice} advice
   * @param {Route} route
   * @param {GameWords | null} words
   */
  constructor(table, advice, route, words) {
    this.#table = table;
    this.#advice = advice;
    this.#route = route;
    this.#words = words;
  }

  /** @returns {Page} */
  tiles() {
    const { tiles, goes_out: goesOut, is_best: isBest, suggestion } = this.#advice;
    const count = tiles.length;
    const other = suggestion && this.#words?.suggest(suggestion, this.#table.view, count > 0);
    const doubt = isBest ? "" : gettext("There may be a lay that this hint has missed.");
    if (!count) {
      const [title = gettext("No tile can be laid."), ...why] = other ?? [];
      return { title, sentences: [...why, doubt], tiles: this.#suggested };
    }
    const marked = goesOut
      ? gettext("Your whole rack can go down.")
      : ngettext("It is marked on your rack.", "They are marked on your rack.", count);
    return {
      title: goesOut
        ? gettext("You can go out!")
        : ngettext("%(count)s tile can go down.", "%(count)s tiles can go down.", count),
      sentences: [...(other ?? [marked]), doubt],
      unseen: gettext("To lay: %(tiles)s.", { tiles: this.#named(tiles) }),
      tiles: this.#route.laid,
      offered: this.#suggested,
    };
  }

  /** @returns {Page} */
  melds() {
    const { table } = this.#table.workspace.kept.position;
    const melds = this.#advice.melds.map((place) => table[place] ?? []);
    const { length } = this.#advice.movements;
    return {
      title: melds.length
        ? ngettext("%(count)s meld is involved.", "%(count)s melds are involved.", melds.length)
        : gettext("Your rack is all you need."),
      sentences: [
        ...this.#remarks(false),
        ngettext("Try it, or see the %(count)s step.", "Try it, or see the %(count)s steps.", length),
      ],
      unseen: melds.map((meld) => gettext("The meld of %(tiles)s.", { tiles: this.#named(meld) })).join(" "),
      tiles: this.#route.laid,
      within: melds.flat(),
    };
  }

  /**
   * @param {number} step From 1.
   * @returns {Page}
   */
  movement(step) {
    const { movements } = this.#advice;
    const movement = /** @type {Movement} */ (movements[step - 1]);
    const [tile, other] = [this.#route.tile(movement.tile), this.#route.tile(movement.other)];
    const isLast = step === movements.length;
    const row = movement.made.at(-1)?.map((number) => this.#route.tile(number)) ?? [];
    return {
      title: gettext("Step %(step)s of %(steps)s.", { step, steps: movements.length }),
      sentences: [
        this.#told(movement.kind, tile, other),
        ...(isLast ? [...this.#remarks(true), gettext("Now confirm.")] : []),
      ],
      unseen: row.length > 1 ? gettext("That makes %(tiles)s.", { tiles: this.#named(row) }) : "",
      tiles: movement.kind === "split" ? [other, tile] : [tile],
      within: [tile, other],
    };
  }

  /** @returns {Page} */
  astray() {
    return {
      title: gettext("You have gone your own way."),
      sentences: [gettext("Next goes on with the hint, and Undo brings yours back.")],
      tiles: this.#route.laid,
    };
  }

  /**
   * @param {Movement["kind"]} kind
   * @param {string} tile
   * @param {string} other
   */
  #told(kind, tile, other) {
    const { game, workspace } = this.#table;
    const values = { tile: game.nameOf(tile), other: other && game.nameOf(other) };
    const isHeld = workspace.isHeld(tile);
    switch (kind) {
      case "start":
        return isHeld
          ? gettext("Your %(tile)s starts a new meld.", values)
          : gettext("The %(tile)s leaves its meld to start a new one.", values);
      case "add":
        return isHeld
          ? gettext("Your %(tile)s goes beside the %(other)s.", values)
          : gettext("The %(tile)s moves over, beside the %(other)s.", values);
      case "free":
        return isHeld
          ? gettext("Your %(tile)s takes the place of the %(other)s, and frees it.", values)
          : gettext("The %(tile)s takes the place of the %(other)s, and frees it.", values);
      case "split":
        return gettext("The run splits between the %(other)s and the %(tile)s.", values);
    }
  }

  /** @param {boolean} isLast */
  #remarks(isLast) {
    return this.#advice.notes.map((note) => this.#words?.remark(note, this.#table.view, isLast) ?? "");
  }

  /** The rack tile that the suggestion plays, and the table's tile that it takes. */
  get #suggested() {
    const { hand, table } = this.#table.workspace.kept.position;
    const { move } = this.#advice.suggestion ?? {};
    const copies = hand.filter((tile) => faceOf(tile) === move?.tile);
    const [meld = -1, place = -1] = move?.at ?? move?.steal ?? [];
    const played = copies.filter((tile) => !this.#route.laid.includes(tile)).at(-1) ?? copies[0];
    return [played, table[meld]?.[place]].filter((tile) => tile !== undefined);
  }

  /** @param {Meld} tiles */
  #named(tiles) {
    return listed(tiles.map((tile) => this.#table.game.nameOf(tile)));
  }
}
