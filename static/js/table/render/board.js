/** Draws the felt and the rack from the workspace. */

import { byId, element, setAttribute, setChildren } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { preference } from "../../lib/preferences.js";
import { focusBoard, settleTabStops } from "../input/focus.js";
import { RAIL_WIDTH, rackGrid } from "../state/layout.js";
import { colourOf, isJoker, numberOf } from "../state/tiles.js";
import { Melds } from "./melds.js";
import { PlanNote } from "./plan_note.js";
import { showRail } from "./scrolling.js";
import { numberTileName } from "./words.js";

/** @import { Meld } from "../state/melds.js" */
/** @import { Display } from "./display.js" */

const LARGEST_TILE = 60;
const TWO_SMALL_ROWS = 86;

export class Board {
  /** @type {Meld} The tiles being dragged. */
  carried = [];
  /** The most of the screen's height that the rack takes. */
  rackShare = 0.28;
  #workspace;
  #buttons;
  #game;
  #melds;
  #planNote;
  #slots = byId("slots");
  /** @type {HTMLElement[]} */
  #gaps = [];

  /** @param {Display} table */
  constructor(table) {
    const { workspace, buttons, game, redraw } = table;
    this.#workspace = workspace;
    this.#buttons = buttons;
    this.#game = game;
    this.#melds = new Melds(table, (tile, meaning) => this.#tile(tile, meaning));
    this.#planNote = new PlanNote(table);
    document.getElementById("tidy")?.addEventListener("click", () => {
      workspace.tidy();
      redraw();
    });
  }

  render() {
    const workspace = this.#workspace;
    const focused = document.activeElement;
    const byKeyboard = focused?.matches(":focus-visible");
    const lifted = this.carried.length ? this.carried : workspace.selection;
    const scale = Number(getComputedStyle(this.#slots).getPropertyValue("--tile-scale")) || 1;
    this.#renderRack(scale);
    this.#melds.render(lifted, scale);
    this.#planNote.render();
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
    byId("table").toggleAttribute("data-may-arrange", workspace.mayArrange && !this.#game.isAsking);
    byId("table").toggleAttribute("data-planning", workspace.isPlanning && workspace.isChanged);
    settleTabStops();
    // Moving an element takes its focus away, and so does playing the tile that has it.
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      if (focused.isConnected) focused.focus({ preventScroll: true });
      else if (byKeyboard) focusBoard();
    }
  }

  /** @param {number} scale */
  #renderRack(scale) {
    const workspace = this.#workspace;
    const shelves = byId("shelves");
    const { length } = workspace.kept.position.hand;
    const width = shelves.offsetWidth + (shelves.closest(".has-rail") ? RAIL_WIDTH : 0);
    const height = Math.max(innerHeight * this.rackShare, TWO_SMALL_ROWS);
    const grid = (/** @type {number} */ within) =>
      rackGrid(length, within, height, LARGEST_TILE, scale);
    const { fits } = grid(width);
    const { columns, rows, tile, height: most } = grid(fits ? width : width - RAIL_WIDTH);
    const order = preference("sort");
    workspace.keepSorted(order === "colour" || order === "number" ? order : null);
    shelves.style.setProperty("--tallest", `${Math.ceil(most)}px`);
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
      // Translators: A joker, and the tile that it stands for.
      const label = gettext("%(tile)s as %(meaning)s", { tile: name, meaning: words });
      setAttribute(button, "data-counts-as", numberOf(meaning) || meaning || null);
      setAttribute(button, "data-colour", colourOf(meaning) || null);
      setAttribute(button, "aria-label", meaning ? label : name);
    }
    return button;
  }
}
