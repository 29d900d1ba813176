/**
 * A player's side of the table: the rack's order, the draft or plan, and what is selected.
 * Tapping and dragging both come down to the operations here. Nothing here touches the page.
 */

import { accepts, addToMeld, changesTo, lift, startMeld, withChanges } from "./draft.js";
import { settleFelt, tidyFelt } from "./felt.js";
import { follow } from "./identity.js";
import { advance, blank, draftOf, isChanged, planSteps, putPlanAside, resumePlan } from "./kept.js";
import { fitTo, moveTo, setFrom, sorted } from "./rack.js";
import { faceOf } from "./tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Frame } from "./felt.js" */
/** @import { Kept, Situation } from "./kept.js" */
/** @import { Meld } from "./melds.js" */
/** @import { Cell, Drop } from "./placing.js" */
/** @import { Slots, SortOrder } from "./rack.js" */

/**
 * @typedef {{to: "meld", meld: number, gap: number} | {to: "felt", at?: Cell} | {to: "rack", slot: number}} Place
 * @typedef {"not_now" | "locked" | "stays_on_table"} Hindrance
 */

export class Workspace {
  /** @type {string[]} In the order picked. */
  selection = [];
  /** @type {Meld} */
  hinted = [];
  mayLay = false;
  #plansAllowed = true;
  #locked = false;
  #capacity = 0;
  /** @type {Draft | null} */
  #watched = null;
  /** @type {Kept} */
  kept;

  /** @param {Kept | null} [kept] */
  constructor(kept = null) {
    this.kept = { ...blank(""), ...kept };
  }

  get draft() {
    return draftOf(this.kept);
  }

  /** What the felt shows: the player's own draft or plan, else the draft that they are watching. */
  get shown() {
    return this.isChanged ? this.draft : (this.#watched ?? this.draft);
  }

  /** The player is waiting, so what they arrange is a plan that only they see. */
  get isPlanning() {
    const { active, position } = this.kept;
    return this.#plansAllowed && !active && !this.mayLay && position.hand.length > 0;
  }

  /** Whether tiles can be put on the felt, in earnest or as a plan. */
  get mayArrange() {
    return this.mayLay || this.isPlanning;
  }

  get canUsePlan() {
    return this.kept.plan !== null && this.mayLay && !this.isChanged;
  }

  get canUnshelve() {
    return this.#unshelved !== null && this.mayLay && !this.isChanged;
  }

  get #unshelved() {
    const { shelved, position } = this.kept;
    return shelved ? withChanges(position.table, position.hand, shelved) : null;
  }

  get isChanged() {
    return isChanged(this.kept);
  }

  /** The rack's tiles that Confirm would lay. A plan lays none, so it cannot be confirmed. */
  get laid() {
    return this.kept.isPlan ? [] : this.#onFelt;
  }

  get #onFelt() {
    return this.draft.flat().filter((tile) => this.isHeld(tile));
  }

  /** The rack as it is seen, with a gap for each tile in the draft. */
  get slots() {
    const out = this.#onFelt;
    return this.#allSlots.map((tile) => (tile && out.includes(tile) ? null : tile));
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

  /**
   * Fit the melds to a felt of this size.
   * @param {Frame} frame
   */
  resizeFelt(frame) {
    const { felt } = this.kept;
    this.kept.felt = felt ? settleFelt(felt, this.shown, frame) : tidyFelt(this.shown, frame);
  }

  /** Lay every meld out again. */
  tidy() {
    if (this.kept.felt) this.kept.felt = tidyFelt(this.shown, this.kept.felt.frame);
  }

  /** @param {SortOrder | null} order That in which the rack is put whenever its tiles change. */
  keepSorted(order) {
    if (order && order !== this.kept.order) this.kept.slots = sorted(this.kept.slots, order);
    this.kept.order = order;
  }

  /** @param {Situation} now */
  receive(now) {
    const { round, turn, active } = this.kept;
    const myTurnEnded = active && now.turn !== turn;
    if (now.round !== round || now.turn !== turn) this.#watched = null;
    this.kept = advance(this.kept, now, this.selection);
    this.mayLay = now.mayLay;
    this.#locked = now.locked;
    if (this.isPlanning) resumePlan(this.kept);
    this.selection = this.selection.filter((tile) => !myTurnEnded && !this.whyFixed(tile));
    this.#settle();
  }

  /** @param {boolean} allowed Not so once the round is over, or while everyone acts at once. */
  allowPlans(allowed) {
    if (allowed === this.#plansAllowed) return;
    this.#plansAllowed = allowed;
    if (this.isPlanning) resumePlan(this.kept);
    else putPlanAside(this.kept);
    this.selection = this.selection.filter((tile) => !this.whyFixed(tile));
    this.#settle();
  }

  /** Make the plan this turn's draft. Only now can the others see anything of it. */
  usePlan() {
    if (!this.canUsePlan) return;
    this.kept.steps = planSteps(this.kept);
    this.selection = [];
    this.#settle();
  }

  dropPlan() {
    this.kept.plan = null;
    this.kept.planLost = false;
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
    if (!this.mayArrange || !this.draft.flat().includes(tile)) return "not_now";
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
    return this.mayArrange && tiles.length > 0 && !this.isLocked(meld) && accepts(meld, tiles);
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
      const inRack = tiles.filter((tile) => !this.#onFelt.includes(tile));
      this.#step(lift(this.draft, tiles), { tiles });
      if (inRack.length) this.kept.slots = moveTo(this.#allSlots, inRack, place.slot);
    } else if (!this.mayArrange) {
      return "not_now";
    } else if (place.to === "felt") {
      const next = startMeld(this.draft, tiles);
      // Moving a whole meld changes its place, and nothing that the rules see.
      const isMoved = !changesTo(this.draft, next).made.length;
      this.#step(isMoved ? this.draft : next, { tiles, at: place.at ?? this.kept.felt?.spare });
    } else {
      // The meld on show may be part of someone else's draft.
      const [first = ""] = this.shown[place.meld] ?? [];
      const target = this.draft.findIndex((meld) => meld.includes(first));
      if (this.isLocked(this.draft[target] ?? [])) return "locked";
      if (target >= 0) this.#step(addToMeld(this.draft, tiles, target, place.gap), { tiles });
    }
    this.selection = [];
    return null;
  }

  undo() {
    this.kept.steps.pop();
    this.selection = [];
    this.#settle();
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
   * Make `draft` the draft. Going back to the one before is an Undo.
   * @param {Draft} draft
   * @param {Meld} moved The tiles that make the difference, if they are put down anew.
   */
  arrange(draft, moved) {
    const { steps, position, felt } = this.kept;
    const isBack = JSON.stringify(steps.at(-2) ?? position.table) === JSON.stringify(draft);
    if (isBack) return this.undo();
    this.#step(draft, moved.length ? { tiles: moved, at: felt?.spare } : undefined);
    this.selection = [];
  }

  /** @param {Draft} table Faces, which become the draft. */
  propose(table) {
    this.#step(follow(this.kept.position, table, []).table);
    this.selection = [];
  }

  /** @param {Draft | null} table The faces of another player's draft. */
  watch(table) {
    this.#watched = table && follow({ ...this.kept.position, hand: [] }, table, []).table;
    this.#settle();
  }

  unshelve() {
    this.#step(this.#unshelved ?? this.draft);
    this.dropShelved();
  }

  dropShelved() {
    this.kept.shelved = null;
  }

  /**
   * @param {Draft} draft
   * @param {Drop} [drop]
   */
  #step(draft, drop) {
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) {
      this.kept.steps.push(draft);
      this.kept.isPlan = this.isPlanning;
      this.kept.planLost = false;
    }
    this.#settle(drop);
  }

  /** @param {Drop} [drop] */
  #settle(drop) {
    const { felt } = this.kept;
    if (felt) this.kept.felt = settleFelt(felt, this.shown, felt.frame, drop);
  }
}
