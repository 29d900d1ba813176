/** The keys. Space and Enter need nothing here: tiles are buttons, so those are taps. */

import { byId, closest } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { moveFocus, settleTabStops } from "./focus.js";
import { letterOf } from "./letter_keys.js";

/** @import { Hands } from "./pick_and_put.js" */
/** @import { Display } from "../render/display.js" */

const MOVES = new Set(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"]);

/**
 * @param {Display} table
 * @param {Hands} hands
 */
export function enableKeyboard(table, hands) {
  const { workspace, game, redraw } = table;
  // Speech input types letters by accident, so they can be turned off.
  const letters = byId("letter-keys", HTMLInputElement);
  letters.checked = recall("letter-keys") !== false;
  letters.addEventListener("change", () => remember("letter-keys", letters.checked));
  byId("table").addEventListener("focusin", settleTabStops);

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function actionFor({ key, code, shiftKey, repeat }) {
    const focused = closest(document.activeElement, "[data-tile]");
    const tile = focused?.dataset.tile;
    const tiles = workspace.selection.length ? workspace.selection : tile ? [tile] : [];
    if (shiftKey && tile && focused.dataset.slot && /^Arrow(Left|Right)$/.test(key)) {
      const slot = Number(focused.dataset.slot) + (key === "ArrowLeft" ? -1 : 1);
      return () =>
        slot >= 0 && slot < workspace.slots.length && hands.put([tile], { to: "rack", slot });
    }
    if (MOVES.has(key)) return () => moveFocus(key);
    if (repeat) return undefined;
    if (shiftKey && key === " " && tile) return () => hands.pickUpSet(tile);
    if (key === "Escape" && !game.isAsking) return () => (workspace.selection = []);
    if (key === "Backspace" || key === "Delete") {
      return () =>
        hands.put(
          tiles.filter((picked) => !workspace.slots.includes(picked)),
          { to: "rack", slot: 0 },
        );
    }
    if (key === "?") return () => byId("keys", HTMLDialogElement).showModal();
    const letter = letterOf(key, code);
    if (!letters.checked || !letter) return undefined;
    if (letter === "N") return () => hands.put(tiles, { to: "felt" });
    const button = byId("table").querySelector(`[aria-keyshortcuts="${letter}"]`);
    if (!(button instanceof HTMLElement)) return undefined;
    return () => {
      if (button.matches("[data-takes-tiles]")) workspace.selection = tiles;
      redraw();
      if (!button.hidden) button.click();
    };
  }

  addEventListener("keydown", (event) => {
    const isElsewhere =
      document.body.dataset.screen !== "table" ||
      document.querySelector("dialog[open], #chat:focus-within, #panel:not([hidden])");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
    if (!MOVES.has(event.key) || event.shiftKey) redraw();
  });
  // Firefox clicks a button when Space comes up, even if its going down was cancelled.
  addEventListener(
    "keyup",
    (event) => event.shiftKey && event.key === " " && event.preventDefault(),
  );
}
