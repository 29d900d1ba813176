/** The drafts through which a hint leads, in this player's own tiles. Nothing here touches the page. */

import { faceOf } from "../table/state/tiles.js";

/** @import { Move } from "../room/session.js" */
/** @import { Draft } from "../table/state/draft.js" */
/** @import { Position } from "../table/state/identity.js" */
/** @import { Meld } from "../table/state/melds.js" */

/**
 * @typedef {number[]} Row Tiles by number: the table's, meld by meld, and then the advice's `tiles`.
 *
 * @typedef {object} Movement
 * @property {"start" | "add" | "free" | "split"} kind
 * @property {number} tile
 * @property {number | null} other
 * @property {Row[]} undone
 * @property {Row[]} made
 *
 * @typedef {{move: Move & Record<string, any>, reason: string}} Suggestion
 *
 * @typedef {object} Advice
 * @property {string[]} tiles
 * @property {number[]} melds
 * @property {Movement[]} movements
 * @property {string[][]} table
 * @property {boolean} goes_out
 * @property {boolean} is_best
 * @property {string[]} notes
 * @property {Suggestion | null} suggestion
 */

export class Route {
  #position;
  #faces;
  /** @type {Row[][]} The table after each movement, and first as it was. */
  #tables;
  /** @type {Meld} By number. */
  #ids = [];

  /**
   * @param {Position} position
   * @param {Advice} advice
   */
  constructor(position, { tiles, movements }) {
    this.#position = position;
    this.#faces = [...position.table.flat().map(faceOf), ...tiles];
    let count = 0;
    let rows = position.table.map((meld) => meld.map(() => count++));
    this.#tables = [rows, ...movements.map((movement) => (rows = after(rows, movement)))];
    this.find(position.table, 0);
  }

  /** @param {number | null} number */
  tile(number) {
    return this.#ids[number ?? -1] ?? "";
  }

  /** Those of the player's tiles that the lay uses. */
  get laid() {
    return this.#ids.filter((tile) => this.#position.hand.includes(tile));
  }

  /**
   * @param {number} step How many movements have been made.
   * @returns {Draft}
   */
  draftAt(step) {
    if (!step) return this.#position.table;
    return (this.#tables[step] ?? []).map((row) => row.map((number) => this.tile(number)));
  }

  /**
   * The step that `draft` has reached, if it is on the way. Where the player has used a tile's twin,
   * the route goes on with that twin.
   * @param {Draft} draft
   * @param {number} likeliest
   */
  find(draft, likeliest) {
    const wanted = draft.map(keyOf).sort().join("|");
    const keyOfRow = (/** @type {Row} */ row) => keyOf(row.map((at) => this.#faces[at] ?? ""));
    const step = [likeliest, ...this.#tables.keys()].find(
      (step) => this.#tables[step]?.map(keyOfRow).sort().join("|") === wanted,
    );
    if (step === undefined) return null;
    const [melds, ids] = [[...draft], this.#faces.map(() => "")];
    const claim = (/** @type {number} */ number, /** @type {Meld} */ among) => {
      const isFree = (/** @type {string} */ tile) =>
        among.includes(tile) && !ids.includes(tile) && faceOf(tile) === this.#faces[number];
      ids[number] ||= [this.tile(number), ...among].find(isFree) ?? "";
    };
    for (const row of this.#tables[step] ?? []) {
      const alike = melds.filter((meld) => keyOf(meld) === keyOfRow(row));
      const meld = alike.find((meld) => meld.includes(this.tile(row[0] ?? null))) ?? alike[0] ?? [];
      melds.splice(melds.indexOf(meld), 1);
      for (const number of row) claim(number, meld);
    }
    for (const number of ids.keys()) claim(number, this.#position.hand);
    this.#ids = ids;
    return step;
  }
}

/** @param {Meld} tiles */
function keyOf(tiles) {
  return tiles.map(faceOf).sort().join();
}

/**
 * @param {Row[]} rows
 * @param {Movement} movement
 */
function after(rows, { undone, made }) {
  const gone = undone.map(String);
  const fresh = [...made];
  // Each new row takes an old one's place, so that the untouched melds keep theirs.
  const kept = rows.flatMap((row) => (gone.includes(String(row)) ? fresh.splice(0, 1) : [row]));
  return [...kept, ...fresh];
}
