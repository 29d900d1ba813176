/** The line above the rack that offers a timed-out draft again, or a tip for a first hand. */

import { button, byId, element, rebuild } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Tip } from "../game_part.js" */
/** @import { Table } from "../table.js" */

export class Notes {
  #table;
  #holder = byId("note");
  /** @type {string[]} */
  #seen = recall("tips") ?? [];
  #showing = "";

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {MatchView} view */
  render(view) {
    const { workspace, game, redraw } = this.#table;
    /** @param {string} label @param {() => void} action @param {string} [kind] */
    const choice = (label, action, kind = "") =>
      button(label, () => (action(), redraw()), `button small ${kind}`);
    const isQuiet = view.you < 0 || game.isAsking || !byId("panel").hidden;
    const offer = !isQuiet && workspace.canUnshelve;
    const tip = isQuiet || offer ? undefined : this.#tip(view);
    this.#holder.hidden = !offer && !tip;
    rebuild(this.#holder, [offer, tip], () => {
      if (offer) {
        return [
          element("p", {}, gettext("Time ran out on your last draft. It still fits.")),
          choice(gettext("Put it back"), () => workspace.unshelve(), "primary"),
          choice(gettext("No"), () => workspace.dropShelved()),
        ];
      }
      if (!tip) return [];
      return [element("p", {}, tip.text), choice(gettext("Got it"), () => (this.#showing = ""))];
    });
  }

  /**
   * A tip is shown once, until it is dismissed or its moment has passed.
   * @param {MatchView} view
   */
  #tip(view) {
    const due = [...this.#table.game.tips(view), ...this.#commonTips(view)].filter(
      (tip) => tip.due,
    );
    const tip =
      due.find(({ id }) => id === this.#showing) ?? due.find(({ id }) => !this.#seen.includes(id));
    this.#showing = tip?.id ?? "";
    if (tip && !this.#seen.includes(tip.id))
      remember("tips", (this.#seen = [...this.#seen, tip.id]));
    return tip;
  }

  /**
   * @param {MatchView} view
   * @returns {Tip[]}
   */
  #commonTips({ round }) {
    const { mayLay, isChanged } = this.#table.workspace;
    return [
      {
        id: "confirm",
        due: isChanged,
        text: gettext("Nothing counts until you Confirm. Undo takes a step back."),
      },
      {
        id: "rack",
        due: !mayLay && !round.waiting.includes(this.#table.view.you),
        text: gettext("Arrange your rack while you wait. Hold a tile to lift a whole set."),
      },
    ];
  }
}
