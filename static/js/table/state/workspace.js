/**
 * A player's side of the table: the rack's order, the draft of this turn, and what is selected.
 * Tapping and dragging both come down to the operations here. Nothing here touches the page.
 */

import { accepts, addToMeld, changesTo, lift, startMeld, withChanges } from "./draft.js";
import { follow } from "./identity.js";
import { fitTo, holding, moveTo, setFrom, sorted } from "./rack.js";
import { faceOf } from "./tiles.js";

/** @import { Changes, Draft } from "./draft.js" */
/** @import { Position } from "./identity.js" */
/** @import { Meld } from "./melds.js" */
/** @import { Slots } from "./rack.js" */

/**
 * @typedef {object} Situation
 * @property {string} round Names the round, the match and the seat.
 * @property {number} turn
 * @property {Draft} table
 * @property {Meld} hand
 * @property {boolean} active This seat is being waited for.
 * @property {boolean} mayLay
 * @property {boolean} locked The melds already on the table may not be touched.
 *
 * @typedef {object} Kept What survives a reload.
 * @property {string} round
 * @property {number} turn
 * @property {Position} position As the server has it.
 * @property {Slots} slots A tile that is out in the draft keeps its slot.
 * @property {Draft[]} steps The draft after each step of this turn.
 * @property {Meld} fresh Tiles just drawn, or just laid by someone else.
 * @property {Changes | null} shelved A draft that ran out of time.
 *
 * @typedef {{to: "meld", meld: number, gap: number} | {to: "felt"} | {to: "rack", slot: number}} Place
 * @typedef {"not_now" | "locked" | "stays_on_table"} Hindrance
 */

export class Workspace {
  /** @type {string[]} In the order picked. */
  selection = [];
  /** @type {Meld} */
  hinted = [];
  mayLay = false;
  #active = false;
  #locked = false;
  #capacity = 0;
  /** @type {Draft | null} */
  #watched = null;
  /** @type {Kept} */
  kept;

  /** @param {Kept | null} [kept] */
  constructor(kept = null) {
    this.kept = kept ?? blank("");
  }

  get draft() {
    return this.kept.steps.at(-1) ?? this.kept.position.table;
  }

  /** What the felt shows: the draft, or that of the player being watched. */
  get shown() {
    return this.#watched ?? this.draft;
  }

  get canUnshelve() {
    return this.#unshelved !== null && this.mayLay && !this.isChanged;
  }

  get #unshelved() {
    const { shelved, position } = this.kept;
    return shelved ? withChanges(position.table, position.hand, shelved) : null;
  }

  get isChanged() {
    return JSON.stringify(this.draft) !== JSON.stringify(this.kept.position.table);
  }

  /** The rack's tiles that are out on the table in the draft. */
  get laid() {
    return this.draft.flat().filter((tile) => this.isHeld(tile));
  }

  /** The rack as it is seen, with a gap for each tile in the draft. */
  get slots() {
    const { laid } = this;
    return this.#allSlots.map((tile) => (tile && laid.includes(tile) ? null : tile));
  }

  /** The slots to which the selected tiles would return. */
  get homes() {
    return this.selection.map((tile) => this.#allSlots.indexOf(tile));
  }

  get #allSlots() {
    return fitTo(this.kept.slots, this.#capacity);
  }

  /** @param {number} capacity How many slots the rack shows. */
  resize(capacity) {
    this.#capacity = capacity;
  }

  /** @param {Situation} now */
  receive(now) {
    const isNewRound = now.round !== this.kept.round;
    if (isNewRound) this.kept = blank(now.round);
    const { kept, draft, laid } = this;
    const before = kept.position;
    const wasMyLay = this.isChanged && sameFaces(draft.flat(), now.table.flat()) && laid.length > 0;
    const leaving = [...laid, ...this.selection].filter((tile) => this.isHeld(tile));
    const hand = [...before.hand.filter((tile) => !leaving.includes(tile)), ...leaving];
    const position = follow(
      { ...before, hand, table: wasMyLay ? draft : before.table },
      now.table,
      now.hand,
    );
    const moved =
      JSON.stringify([before.table, before.hand.toSorted()]) !==
      JSON.stringify([position.table, position.hand.toSorted()]);

    const known = new Set([...before.table.flat(), ...before.hand]);
    const arrived = [
      ...position.table.flat().filter((tile) => !known.has(tile)),
      ...position.hand.filter((tile) => !before.hand.includes(tile)),
    ];
    // A mark lasts until its owner's next turn has ended, so it is there when they come to look.
    const myTurnEnded = this.#active && now.turn !== kept.turn;
    const timedOut = this.isChanged && !wasMyLay && now.turn !== kept.turn;
    const slots = holding(kept.slots, position.hand);
    this.kept = {
      round: now.round,
      turn: now.turn,
      position,
      slots: isNewRound ? sorted(slots, "colour") : slots,
      steps: moved || now.turn !== kept.turn || !now.mayLay ? [] : kept.steps,
      fresh: isNewRound ? [] : [...(myTurnEnded ? [] : kept.fresh), ...arrived],
      shelved: timedOut ? changesTo(before.table, draft) : myTurnEnded ? null : kept.shelved,
    };
    if (!now.mayLay || myTurnEnded) this.hinted = [];
    this.mayLay = now.mayLay;
    this.#active = now.active;
    this.#locked = now.locked;
    this.selection = this.selection.filter((tile) => !myTurnEnded && !this.whyFixed(tile));
  }

  /** @param {string} tile */
  isHeld(tile) {
    return this.kept.position.hand.includes(tile);
  }

  /** @param {Meld} meld */
  isLocked(meld) {
    return this.#locked && meld.some((tile) => !this.isHeld(tile));
  }

  /**
   * Why `tile` cannot be picked up, if it cannot.
   * @param {string} tile
   * @returns {Hindrance | null}
   */
  whyFixed(tile) {
    if (this.isHeld(tile)) return null;
    if (!this.mayLay || !this.draft.flat().includes(tile)) return "not_now";
    return this.#locked ? "locked" : null;
  }

  /** @param {string} tile */
  toggle(tile) {
    const others = this.selection.filter((selected) => selected !== tile);
    this.selection = others.length < this.selection.length ? others : [...others, tile];
  }

  /**
   * What a long press on `tile` lifts.
   * @param {string} tile
   */
  setFrom(tile) {
    const meld = this.draft.find((meld) => meld.includes(tile));
    return meld ? meld.slice(meld.indexOf(tile)) : setFrom(this.slots, this.slots.indexOf(tile));
  }

  /**
   * Whether `tiles` belong on `meld`.
   * @param {Meld} meld
   * @param {Meld} tiles
   */
  invites(meld, tiles) {
    return this.mayLay && tiles.length > 0 && !this.isLocked(meld) && accepts(meld, tiles);
  }

  /**
   * @param {Meld} tiles
   * @param {Place} place
   * @returns {Hindrance | null}
   */
  put(tiles, place) {
    const hindrance = tiles.map((tile) => this.whyFixed(tile)).find(Boolean);
    if (hindrance) return hindrance;
    if (place.to === "rack") {
      if (!tiles.every((tile) => this.isHeld(tile))) return "stays_on_table";
      // A tile taken back returns to the slot that was kept for it.
      const { laid } = this;
      const inRack = tiles.filter((tile) => !laid.includes(tile));
      this.#step(lift(this.draft, tiles));
      if (inRack.length) this.kept.slots = moveTo(this.#allSlots, inRack, place.slot);
    } else if (!this.mayLay) {
      return "not_now";
    } else if (place.to === "felt") {
      this.#step(startMeld(this.draft, tiles));
    } else if (this.isLocked(this.draft[place.meld] ?? [])) {
      return "locked";
    } else if (this.draft[place.meld]) {
      this.#step(addToMeld(this.draft, tiles, place.meld, place.gap));
    }
    this.selection = [];
    return null;
  }

  undo() {
    this.kept.steps.pop();
    this.selection = [];
  }

  /** A step like any other, so that a slip of the finger can be undone. */
  revert() {
    this.#step(this.kept.position.table);
    this.selection = [];
  }

  /** By colour, or by number if it is by colour already. */
  sort() {
    const order = (/** @type {Slots} */ slots) =>
      slots.flatMap((tile) => (tile ? faceOf(tile) : [])).join();
    const byColour = sorted(this.kept.slots, "colour");
    this.kept.slots =
      order(byColour) === order(this.kept.slots) ? sorted(byColour, "number") : byColour;
  }

  /**
   * Mark the rack tiles that `table` would use.
   * @param {Draft} table Faces.
   */
  pointOut(table) {
    this.hinted = this.#tilesFor(table)
      .flat()
      .filter((tile) => this.isHeld(tile));
  }

  /** @param {Draft} table Faces, which become the draft. */
  propose(table) {
    this.#step(this.#tilesFor(table));
    this.selection = [];
  }

  /** @param {Draft | null} table The faces of another player's draft. */
  watch(table) {
    this.#watched = table && follow({ ...this.kept.position, hand: [] }, table, []).table;
  }

  unshelve() {
    this.#step(this.#unshelved ?? this.draft);
    this.dropShelved();
  }

  dropShelved() {
    this.kept.shelved = null;
  }

  /** @param {Draft} table */
  #tilesFor(table) {
    return follow(this.kept.position, table, []).table;
  }

  /** @param {Draft} draft */
  #step(draft) {
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.kept.steps.push(draft);
  }
}

/**
 * @param {string} round
 * @returns {Kept}
 */
function blank(round) {
  const position = { table: [], hand: [], serial: 0 };
  return { round, turn: 0, position, slots: [], steps: [], fresh: [], shelved: null };
}

/**
 * @param {Meld} one
 * @param {Meld} other
 */
function sameFaces(one, other) {
  return one.map(faceOf).sort().join() === other.map(faceOf).sort().join();
}
