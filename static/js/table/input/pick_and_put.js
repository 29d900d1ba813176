/** Picking up and putting down, with the answer that the player gets. Taps, drags and keys all use it. */

import { listed } from "../../lib/i18n.js";
import { speak, toast } from "../../lib/notices.js";
import { play } from "../render/sounds.js";
import { HINDRANCES, faultWords } from "../render/words.js";

/** @import { Meld } from "../state/melds.js" */
/** @import { Display } from "../render/display.js" */
/** @import { Place } from "../state/workspace.js" */

export class Hands {
  #table;

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {string} tile */
  mayPickUp(tile) {
    const hindrance = this.#table.workspace.whyFixed(tile);
    if (hindrance) toast(HINDRANCES[hindrance]);
    return !hindrance;
  }

  /** @param {string} tile */
  pickUpSet(tile) {
    const { workspace, game } = this.#table;
    if (game.isAsking || !this.mayPickUp(tile)) return;
    // Added to what is picked, since a slow tap is a long press too.
    workspace.selection = [...new Set([...workspace.selection, ...workspace.setFrom(tile)])];
    speak(this.#names(workspace.selection));
  }

  /**
   * @param {Meld} tiles
   * @param {Place | null} place
   */
  put(tiles, place) {
    const { workspace, game, buttons, redraw } = this.#table;
    const [first] = tiles;
    if (!place || !first || game.isAsking) return;
    const byKey = document.activeElement?.matches(
      ".meld-handle:focus-visible, #new-meld:focus-visible",
    );
    const hindrance = workspace.put(tiles, place);
    if (hindrance) return toast(HINDRANCES[hindrance]);
    play("clack");
    const meld = workspace.draft.find((meld) => meld.includes(first));
    if (meld) speak(`${this.#names(meld)}. ${faultWords(meld)}`);
    if (!byKey) return;
    // What had the focus is about to be hidden.
    redraw();
    buttons.get(first).focus();
  }

  /** @param {Meld} tiles */
  #names(tiles) {
    return listed(tiles.map((tile) => this.#table.game.nameOf(tile)));
  }
}
