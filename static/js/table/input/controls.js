/** The buttons under the rack, and the line that says whose turn it is and what to do. */

import { byId, setText } from "../../lib/dom.js";
import { gettext, isolate, listed, ngettext } from "../../lib/i18n.js";
import { ask } from "../../lib/notices.js";
import { fault } from "../state/melds.js";
import { isHalted } from "../../room/session.js";
import { faceOf } from "../state/tiles.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../game_part.js" */
/** @import { Display } from "../render/display.js" */

const MOVES = ["draw", "pool", "confirm"];

export class Controls {
  #table;
  #workspace;
  #game;

  /** @param {Display} table */
  constructor(table) {
    const { workspace, game, redraw } = table;
    this.#table = table;
    this.#workspace = workspace;
    this.#game = game;
    const actions = {
      sort: () => workspace.sort(),
      undo: () => workspace.undo(),
      revert: () => workspace.revert(),
      draw: () => this.#draw(),
      pool: () => this.#draw(),
      confirm: () =>
        game.send({ do: "lay", table: workspace.draft.map((meld) => meld.map(faceOf)) }),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", (event) => {
        // The second half of a double click could land on the next turn.
        if (event.detail > 1 && MOVES.includes(id)) return;
        action();
        redraw();
      });
    }
  }

  /**
   * @param {MatchView} view
   * @param {{hint: string, watched: string}} notes
   */
  render(view, { hint, watched }) {
    const sending = this.#table.isSending;
    const { choices } = view.round.play;
    const isFree = !sending && !this.#game.isAsking;
    const mayMove = isFree && !isHalted(view);
    const drawing = this.#game.drawing(view);
    const verdict = this.#judge(view);
    enable("undo", isFree && this.#workspace.kept.steps.length > 0);
    enable("revert", isFree && this.#workspace.isChanged);
    for (const id of ["draw", "pool"]) enable(id, mayMove && choices.includes(drawing.do));
    enable("confirm", mayMove && verdict.legal);
    byId("confirm").classList.toggle("primary", !this.#game.isLoud(view));
    setText(byId("draw"), drawing.label);

    const isMine = view.round.waiting.includes(view.you);
    byId("table").toggleAttribute("data-my-turn", isMine && !view.paused);
    setText(byId("whose-turn"), sending ? gettext("Sending…") : whoseTurn(view, this.#game));
    setText(
      byId("prompt"),
      isMine && mayMove ? (!this.#workspace.isChanged && hint) || verdict.note : watched,
    );
  }

  /** @param {MatchView} view */
  #judge(view) {
    const { draft, laid, isChanged } = this.#workspace;
    if (!isChanged) return { legal: false, note: this.#game.prompt(view) };
    const invalid = draft.filter(fault).length;
    const { legal, note } = this.#game.judge(view);
    const general = invalid
      ? ngettext("%(count)s meld to fix", "%(count)s melds to fix", invalid)
      : laid.length
        ? gettext("Ready to confirm")
        : gettext("Add a tile from your rack");
    const isSound = !invalid && laid.length > 0;
    // Whatever keeps Confirm dark is what the player is told.
    return { legal: legal && isSound, note: (legal && !isSound ? "" : note) || general };
  }

  async #draw() {
    const { view } = this.#table;
    const { label, ...move } = this.#game.drawing(view);
    const question = gettext("Give up what you have arranged?");
    const detail = gettext("The table goes back to how it was at the start of your turn.");
    const asked = situationOf(view);
    const stands = () => situationOf(this.#table.view) === asked;
    if (this.#workspace.isChanged && !(await ask(question, detail, label, stands))) return;
    this.#workspace.revert();
    await this.#game.send(move);
  }
}

/**
 * Changes with any move, timeout or pause.
 * @param {MatchView} view
 */
function situationOf(view) {
  const { number, turn, log } = view.round;
  return [view.id, view.status, isHalted(view), number, turn, log.at(-1)?.sequence].join(" ");
}

/**
 * @param {string} id
 * @param {boolean} enabled
 */
function enable(id, enabled) {
  byId(id, HTMLButtonElement).disabled = !enabled;
}

/**
 * @param {MatchView} view
 * @param {GamePart} game
 */
function whoseTurn(view, game) {
  const { round, seats, you, paused, status } = view;
  if (status === "practised") return "";
  if (status !== "playing") return gettext("Match over");
  if (paused) return gettext("Paused");
  if (round.outcome) return gettext("Round over");
  if (round.waiting.includes(you)) return gettext("Your turn");
  const names = listed(round.waiting.map((seat) => isolate(seats[seat]?.name ?? "")));
  return game.allAct(view)
    ? gettext("Waiting for %(names)s", { names })
    : gettext("%(name)s’s turn", { name: names });
}
