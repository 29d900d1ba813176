/** Draws the felt and the rack from the workspace. */

import { button, byId, element, rebuild, setAttribute, setChildren, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { focusBoard, settleTabStops } from "../input/focus.js";
import { SMALLEST_TILE, rackGrid } from "../state/layout.js";
import { fault, standsFor } from "../state/melds.js";
import { RAIL_WIDTH, showRail } from "./scrolling.js";
import { HIGHEST, colourOf, isJoker, numberOf } from "../state/tiles.js";
import { FAULTS, numberTileName } from "./words.js";

/** @import { Meld } from "../state/melds.js" */
/** @import { Display } from "./display.js" */

const LARGEST_TILE = 60;
const ROOMY_TILE = 42;
const HANDLE_WIDTH = 24;
const TWO_SMALL_ROWS = 86;

export class Board {
  /** @type {Meld} The tiles being dragged. */
  carried = [];
  /** The most of the screen's height that the rack takes. */
  rackShare = 0.28;
  #workspace;
  #buttons;
  #game;
  #fittedFor = "";
  #rackTile = 0;
  #melds = byId("melds");
  #newMeld = byId("new-meld");
  #slots = byId("slots");
  /** @type {ReturnType<typeof meldParts>[]} */
  #meldParts = [];
  /** @type {HTMLElement[]} */
  #gaps = [];

  /** @param {Display} table */
  constructor({ workspace, buttons, game }) {
    this.#workspace = workspace;
    this.#buttons = buttons;
    this.#game = game;
  }

  render() {
    const workspace = this.#workspace;
    const focused = document.activeElement;
    const byKeyboard = focused?.matches(":focus-visible");
    const lifted = this.carried.length ? this.carried : workspace.selection;
    this.#rackTile = this.#renderRack();
    this.#renderFelt(lifted);
    for (const [tile, button] of this.#buttons.shown()) {
      setAttribute(button, "aria-pressed", String(workspace.selection.includes(tile)));
      button.classList.toggle("is-carried", this.carried.includes(tile));
      button.classList.toggle("is-fresh", workspace.kept.fresh.includes(tile));
      button.classList.toggle("is-hinted", workspace.hinted.includes(tile));
      button.classList.toggle("is-mine", workspace.isHeld(tile));
      for (const [mark, on] of Object.entries(this.#game.marks(tile)))
        button.classList.toggle(mark, on);
    }
    byId("table").toggleAttribute("data-lifting", lifted.length > 0);
    byId("table").toggleAttribute("data-may-lay", workspace.mayLay && !this.#game.isAsking);
    settleTabStops();
    // Moving an element takes its focus away, and so does playing the tile that has it.
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      if (focused.isConnected) focused.focus({ preventScroll: true });
      else if (byKeyboard) focusBoard();
    }
  }

  #renderRack() {
    const workspace = this.#workspace;
    const shelves = byId("shelves");
    const { length } = workspace.kept.position.hand;
    const width = shelves.offsetWidth + (shelves.closest(".has-rail") ? RAIL_WIDTH : 0);
    const height = Math.max(innerHeight * this.rackShare, TWO_SMALL_ROWS);
    const grid = (/** @type {number} */ within) => rackGrid(length, within, height, LARGEST_TILE);
    const { fits } = grid(width);
    const { columns, rows, tile } = grid(fits ? width : width - RAIL_WIDTH);
    workspace.resize(columns * rows);
    this.#slots.style.setProperty("--columns", String(columns));
    this.#slots.style.setProperty("--tile", `${tile}px`);
    const { homes } = workspace;
    const cells = workspace.slots.map((held, slot) => {
      const cell = held
        ? this.#tile(held)
        : (this.#gaps[slot] ??= element("span", { class: "gap" }));
      cell.dataset.slot = String(slot);
      cell.classList.toggle("is-home", !held && homes.includes(slot));
      return cell;
    });
    setChildren(this.#slots, cells);
    showRail(shelves, !fits);
    return tile;
  }

  /** @param {Meld} lifted */
  #renderFelt(lifted) {
    const workspace = this.#workspace;
    const draft = workspace.shown;
    const boxes = draft.map((meld, index) => {
      const { box, row, handle, why, extras } = (this.#meldParts[index] ??= meldParts(index));
      const reading = standsFor(meld);
      const tiles = meld.map((tile, place) => this.#tile(tile, reading[place]));
      for (const tile of tiles) delete tile.dataset.slot;
      // A full run takes nothing more, and on a phone has no room for a handle.
      setChildren(row, meld.length < HIGHEST ? [...tiles, handle] : tiles);
      const wrong = workspace.mayLay && fault(meld);
      setText(why, wrong ? FAULTS[wrong] : "");
      const actions = this.#game.meldActions(index);
      rebuild(extras, [actions, meld], () =>
        actions.map(({ label, act }) => button(label, act, "meld-action")),
      );
      box.classList.toggle("is-invalid", Boolean(wrong));
      box.classList.toggle("is-locked", workspace.mayLay && workspace.isLocked(meld));
      box.classList.toggle("is-inviting", workspace.invites(meld, lifted));
      return box;
    });
    setChildren(this.#melds, [...boxes, this.#newMeld]);
    byId("felt-how").hidden = !workspace.mayLay;
    byId("felt-empty").hidden = draft.length > 0 || (workspace.mayLay && lifted.length > 0);
    this.#fitFelt();
  }

  /** Find the largest tile at which nothing overflows, by asking the browser. */
  #fitFelt() {
    const felt = byId("felt");
    const draft = this.#workspace.shown;
    const shape = JSON.stringify([
      draft,
      byId("table").offsetWidth,
      felt.offsetHeight,
      this.#melds.textContent,
    ]);
    if (shape === this.#fittedFor) return;
    this.#fittedFor = shape;
    const { scrollTop } = felt;
    showRail(felt, false);
    const largest = Math.max(this.#rackTile, ROOMY_TILE);
    const longest = Math.max(1, ...draft.map((meld) => meld.length));
    const across = (this.#melds.clientWidth - HANDLE_WIDTH) / longest;
    // In steps of 2, so that the table does not change size with every tile.
    let [fits, tooLarge] = [SMALLEST_TILE / 2, Math.floor(Math.min(largest, across) / 2) + 1];
    while (tooLarge - fits > 1) {
      const size = Math.floor((fits + tooLarge) / 2);
      this.#melds.style.setProperty("--tile", `${size * 2}px`);
      if (felt.scrollHeight > felt.clientHeight) tooLarge = size;
      else fits = size;
    }
    this.#melds.style.setProperty("--tile", `${fits * 2}px`);
    showRail(felt, felt.scrollHeight > felt.clientHeight);
    felt.scrollTop = scrollTop;
  }

  /**
   * @param {string} tile
   * @param {string} [meaning] What it stands for in its meld: a tile, or only a number.
   */
  #tile(tile, meaning = "") {
    const button = this.#buttons.get(tile);
    if (isJoker(tile)) {
      const name = this.#game.nameOf(tile);
      const words = colourOf(meaning) ? numberTileName(meaning) : meaning;
      const label = gettext("%(tile)s as %(meaning)s", { tile: name, meaning: words });
      setAttribute(button, "data-counts-as", numberOf(meaning) || meaning || null);
      setAttribute(button, "data-colour", colourOf(meaning) || null);
      setAttribute(button, "aria-label", meaning ? label : name);
    }
    return button;
  }
}

/** @param {number} index */
function meldParts(index) {
  const name = gettext("Meld %(number)s", { number: index + 1 });
  const add = gettext("Add to meld %(number)s", { number: index + 1 });
  const handle = element("button", { type: "button", class: "meld-handle", "aria-label": add });
  const row = element("div", { class: "meld-tiles" });
  const why = element("p", { class: "meld-why" });
  const extras = element("div");
  const box = element(
    "div",
    { class: "meld", role: "group", "aria-label": name, "data-meld": index },
    row,
    why,
    extras,
  );
  return { box, row, handle, why, extras };
}
