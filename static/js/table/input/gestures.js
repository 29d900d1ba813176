/** Turns taps and drags into the workspace's operations. The two share one selection. */

import { byId, closest } from "../../lib/dom.js";
import { enableDragging } from "./drag.js";
import { cellAt } from "../render/melds.js";
import { vibrate } from "../render/sounds.js";

/** @import { Point } from "./drag.js" */
/** @import { Hands } from "./pick_and_put.js" */
/** @import { Display } from "../render/display.js" */
/** @import { Place } from "../state/workspace.js" */

/**
 * @param {Display} table
 * @param {Hands} hands
 */
export function enableGestures({ workspace, board, buttons, game, redraw }, hands) {
  const root = byId("table");

  /**
   * A tap on a tile picks it, unless what is already picked belongs where that tile lies.
   * @param {string} tile
   */
  function tapPlacesSelection(tile) {
    const meld = workspace.draft.find((meld) => meld.includes(tile));
    return meld !== undefined && workspace.invites(meld, workspace.selection);
  }

  root.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    const tile = closest(event.target, "[data-tile]")?.dataset.tile;
    // A click made with a key has no position of its own.
    const point = event.detail ? { x: event.clientX, y: event.clientY } : middleOf(event.target);
    const place = placeAt(event.target, point, (workspace.selection.length - 1) / 2);
    if (
      closest(event.target, ".meld-action, .rail") ||
      !closest(event.target, "[data-drop], #felt, #rack")
    )
      return;
    if (game.takes(workspace.selection, event.target)) return redraw();
    if (!tile || tapPlacesSelection(tile)) hands.put(workspace.selection, place);
    else if (hands.mayPickUp(tile)) workspace.toggle(tile);
    redraw();
  });

  enableDragging(root, {
    hold(tile) {
      hands.pickUpSet(tile);
      vibrate([15]);
      redraw();
    },
    lift(tile) {
      if (!game.isAsking && !hands.mayPickUp(tile)) return [];
      board.carried =
        !game.isAsking && workspace.selection.includes(tile) ? workspace.selection : [tile];
      redraw();
      return board.carried.map((carried) => buttons.get(carried));
    },
    drop(under, point, gripped) {
      const { carried } = board;
      if (under && !game.takes(carried, under))
        hands.put(carried, placeAt(under, point, carried.indexOf(gripped)));
      board.carried = [];
      redraw();
    },
  });
}

/**
 * @param {EventTarget | null} target
 * @param {Point} point
 * @param {number} grip How many tiles are to lie left of `point`, on bare felt.
 * @returns {Place | null}
 */
function placeAt(target, point, grip) {
  const meld = closest(target, "[data-meld]");
  if (meld) {
    const before = [...meld.querySelectorAll(".tile")].filter((tile) => isBefore(tile, point));
    return { to: "meld", meld: Number(meld.dataset.meld), gap: before.length };
  }
  if (closest(target, "#new-meld")) return { to: "felt" };
  if (closest(target, "#felt")) return { to: "felt", at: cellAt(point, grip) };
  if (!closest(target, "#rack")) return null;
  const slot = closest(target, "[data-slot]") ?? nearestSlot(point);
  return { to: "rack", slot: Number(slot?.dataset.slot ?? 0) };
}

/**
 * In reading order, since a long meld may wrap.
 * @param {Element} tile
 * @param {Point} point
 */
function isBefore(tile, { x, y }) {
  const { top, height } = tile.getBoundingClientRect();
  return y > top + height * 1.4 || (y > top - height * 0.4 && middleOf(tile).x < x);
}

/**
 * A drop on the rack's rim, or between two slots, still means a slot.
 * @param {Point} point
 */
function nearestSlot({ x, y }) {
  const distance = (/** @type {Element} */ slot) => {
    const middle = middleOf(slot);
    return Math.hypot(middle.x - x, middle.y - y);
  };
  const slots = /** @type {HTMLElement[]} */ ([...byId("slots").children]);
  return slots.sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Element} target */
function middleOf(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
