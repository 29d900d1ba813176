/** The "Rumbaroo!" button. The server holds the call, so the page has nothing to lose or take back. */

import { byId, setAttribute } from "../../lib/dom.js";
import { isHalted } from "../../room/session.js";
import { playOf, turnOf } from "./play.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Display } from "../../table/render/display.js" */
/** @import { Workspace } from "../../table/state/workspace.js" */

export class CallButton {
  #table;
  /** A replay has none. */
  #button = document.getElementById("call") && byId("call", HTMLButtonElement);
  #pressedOn = "";

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
    this.#button?.addEventListener("click", () => this.#call());
  }

  /** Pressed on this turn, though the server may not have said so yet. */
  get isPressed() {
    return this.#pressedOn === turnOf(this.#table.view);
  }

  /** @param {MatchView} view */
  isDue(view) {
    const isMade = playOf(view).called || this.isPressed;
    return mayCall(view) && !isMade && couldLeaveOne(view, this.#table.workspace);
  }

  /** @param {MatchView} view */
  render(view) {
    if (!this.#button) return;
    const { called, turn } = playOf(view);
    const isMade = called && turn === view.you && !view.round.outcome;
    // It stays enabled once made, so that it keeps the keyboard's focus.
    this.#button.disabled = !mayCall(view);
    setAttribute(this.#button, "aria-pressed", String(isMade));
    this.#button.classList.toggle("is-due", this.isDue(view));
    this.#button.classList.toggle("is-on-its-way", this.isPressed && !isMade);
  }

  async #call() {
    const table = this.#table;
    if (playOf(table.view).called) return;
    // Until the server has it, a tap says it again, which the server takes as the same call.
    this.#pressedOn = turnOf(table.view);
    table.redraw();
    await table.move({ do: "call" });
  }
}

/** @param {MatchView} view */
function mayCall(view) {
  const isLive = view.status === "playing" && !view.round.outcome && !isHalted(view);
  return isLive && playOf(view).turn === view.you;
}

/**
 * @param {MatchView} view
 * @param {Workspace} workspace
 */
function couldLeaveOne(view, workspace) {
  const { counts, discards, swipes, mob } = playOf(view);
  const held = counts[view.you] ?? 0;
  if (workspace.mayLay && workspace.isChanged) return held - workspace.laid.length === 1;
  // A Mob and a swipe each give a tile for a tile.
  return held === 1 ? mob || swipes.length > 0 : held === 2 && discards.length > 0;
}
