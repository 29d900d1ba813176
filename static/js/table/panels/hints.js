/** A hint in three steps: how many tiles could go down, which, and then the lay as a draft. */

import { byId, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { toast } from "../../lib/notices.js";

/** @import { Hint, MatchView } from "../../room/messages.js" */
/** @import { Table } from "../table.js" */

export class Hints {
  #table;
  #button = byId("hint", HTMLButtonElement);
  #turn = "";
  #step = 0;
  /** @type {Hint | null} */
  #hint = null;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#button.addEventListener("click", () => this.#next());
  }

  /** What the hint says so far, in place of the usual prompt. */
  get note() {
    const count = this.#hint?.tiles.length;
    if (count === undefined) return "";
    if (!count) return gettext("No tile can be laid");
    return ngettext("%(count)s tile can go down", "%(count)s tiles can go down", count);
  }

  /** @param {MatchView} view */
  render(view) {
    const { session, workspace, game } = this.#table;
    const turn = `${view.id} ${view.round.number} ${view.round.turn}`;
    if (turn !== this.#turn || !workspace.mayLay)
      [this.#turn, this.#step, this.#hint] = [turn, 0, null];
    this.#button.hidden = !view.hints;
    this.#button.disabled =
      !workspace.mayLay || session.sending || game.isAsking || this.#hint?.tiles.length === 0;
    const labels = [gettext("Hint"), gettext("Which?"), gettext("Show")];
    setText(byId("hint-label"), labels[Math.min(this.#step, 2)] ?? "");
  }

  async #next() {
    const { session, workspace, view, redraw } = this.#table;
    if (!this.#hint) {
      const turn = this.#turn;
      const answer = await session.command({
        type: "hint",
        round: view.round.number,
        turn: view.round.turn,
      });
      if (turn !== this.#turn || this.#hint || !answer?.hint) return;
      this.#hint = answer.hint;
    }
    if (this.#hint.tiles.length) this.#step++;
    // The prompt is busy with the draft.
    if (workspace.isChanged && this.#step < 2) toast(this.note);
    if (this.#step === 2) workspace.pointOut(this.#hint.table);
    if (this.#step > 2) workspace.propose(this.#hint.table);
    redraw();
  }
}
