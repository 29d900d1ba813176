/** Draws the melds at their places on the felt, in the order in which they are seen. */

import { button, byId, element, rebuild, setAttribute, setChildren, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { RAIL_WIDTH, rowHeight } from "../state/layout.js";
import { fault, standsFor } from "../state/melds.js";
import { extentOf, inReadingOrder } from "../state/placing.js";
import { HIGHEST } from "../state/tiles.js";
import { showRail } from "./scrolling.js";
import { faultWords } from "./words.js";

/** @import { Point } from "../input/drag.js" */
/** @import { Felt } from "../state/felt.js" */
/** @import { Meld } from "../state/melds.js" */
/** @import { Cell, Spot } from "../state/placing.js" */
/** @import { Display } from "./display.js" */

/** Clear of the felt's edges, for a lifted tile and its outline. It matches `board.css`. */
const MARGIN = 6;

export class Melds {
  #table;
  #tileFor;
  #felt = byId("felt");
  #melds = byId("melds");
  #newMeld = byId("new-meld");
  /** @type {ReturnType<typeof meldParts>[]} */
  #parts = [];

  /**
   * @param {Display} table
   * @param {(tile: string, meaning?: string) => HTMLElement} tileFor
   */
  constructor(table, tileFor) {
    this.#table = table;
    this.#tileFor = tileFor;
    new ResizeObserver(() => requestAnimationFrame(table.redraw)).observe(this.#felt);
  }

  /**
   * @param {Meld} lifted
   * @param {number} scale
   */
  render(lifted, scale) {
    const { workspace } = this.#table;
    const rail = this.#felt.parentElement?.matches(".has-rail") ? RAIL_WIDTH : 0;
    const width = this.#felt.offsetWidth + rail - 2 * MARGIN;
    const height = this.#felt.offsetHeight - MARGIN;
    // A felt that is hidden has no size, and must not disturb the places.
    if (width > 0 && height > 0) workspace.resizeFelt({ width, height, scale });
    const { felt } = workspace.kept;
    if (!felt) return;
    setProperties(this.#melds, {
      tile: `${felt.tile}px`,
      pitch: `${rowHeight(felt.tile)}px`,
      columns: felt.columns,
      rows: felt.rows,
    });
    const boxes = felt.spots
      .map((spot, index) => ({ ...spot, index }))
      .sort(inReadingOrder)
      .map((spot, seen) => ({ ...spot, box: this.#draw(spot, seen + 1, felt, lifted) }));
    setProperties(this.#newMeld, felt.spare);
    const all = [...boxes, { ...felt.spare, box: this.#newMeld }].sort(inReadingOrder);
    setChildren(
      this.#melds,
      all.map(({ box }) => box),
    );
    byId("felt-how").hidden = !workspace.mayLay;
    byId("felt-empty").hidden = boxes.length > 0 || (workspace.mayArrange && lifted.length > 0);
    showRail(this.#felt, felt.scrolls);
  }

  /**
   * @param {Spot & {index: number}} spot
   * @param {number} number Its place in reading order.
   * @param {Felt} felt
   * @param {Meld} lifted
   */
  #draw({ tiles: meld, row, column, index }, number, felt, lifted) {
    const { workspace, game } = this.#table;
    const { box, line, handle, why, extras } = (this.#parts[index] ??= meldParts(index));
    const { width, height } = extentOf(meld, felt.columns);
    setProperties(box, { row, column, width, length: Math.min(meld.length, felt.columns) });
    setAttribute(box, "aria-label", gettext("Meld %(number)s", { number }));
    setAttribute(handle, "aria-label", gettext("Add to meld %(number)s", { number }));
    const reading = standsFor(meld);
    const tiles = meld.map((tile, place) => this.#tileFor(tile, reading[place]));
    for (const tile of tiles) delete tile.dataset.slot;
    // A full run takes nothing more, and on a phone has no room for a handle.
    setChildren(line, meld.length < HIGHEST ? [...tiles, handle] : tiles);
    const wrong = (workspace.mayLay || workspace.isChanged) && fault(meld);
    setText(why, wrong ? faultWords(meld) : "");
    if (wrong) setProperties(box, { room: roomForWords({ row, column }, felt) });
    const actions = game.meldActions(index);
    rebuild(extras, [actions, meld], () =>
      actions.map(({ label, act }) => button(label, act, "meld-action")),
    );
    const isArranging = workspace.mayLay || workspace.isChanged || lifted.length > 0;
    box.classList.toggle("is-invalid", Boolean(wrong));
    box.classList.toggle("is-locked", isArranging && workspace.isLocked(meld));
    box.classList.toggle("is-inviting", !game.isAsking && workspace.invites(meld, lifted));
    box.classList.toggle("is-lowest", row + height === felt.rows);
    box.classList.toggle("is-rightmost", column > 0 && column + 3 > felt.columns);
    return box;
  }
}

/**
 * How many columns a meld's fault may run on for, before it meets another's or the edge.
 * @param {Cell} at
 * @param {Felt} felt
 */
function roomForWords({ row, column }, { spots, columns }) {
  const rivals = spots.filter((spot) => spot.row === row && spot.column > column && fault(spot.tiles));
  return Math.min(columns, ...rivals.map((spot) => spot.column)) - column;
}

/**
 * The cell of the felt that lies `back` tiles to the left of `point`.
 * @param {Point} point
 * @param {number} back
 * @returns {Cell}
 */
export function cellAt({ x, y }, back) {
  const melds = byId("melds");
  const { left, top } = melds.getBoundingClientRect();
  const tile = parseFloat(melds.style.getPropertyValue("--tile"));
  return {
    row: Math.floor((y - top) / rowHeight(tile)),
    column: Math.floor((x - left) / tile - back),
  };
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} values
 */
function setProperties({ style }, values) {
  for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, String(value));
}

/** @param {number} index */
function meldParts(index) {
  const handle = element("button", { type: "button", class: "meld-handle" });
  const line = element("div", { class: "meld-tiles" });
  const why = element("p", { class: "meld-why" });
  const extras = element("div", { class: "meld-actions" });
  const box = element("div", { class: "meld", role: "group", "data-meld": index }, line, why, extras);
  return { box, line, handle, why, extras };
}
