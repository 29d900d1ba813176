/** Says that the felt shows a plan, offers the plan on the player's turn, and says when it is lost. */

import { button, byId, element, rebuild } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { speak } from "../../lib/notices.js";
import { focusBoard } from "../input/focus.js";

/** @import { Display } from "./display.js" */

export class PlanNote {
  #table;
  #note = element("div", { id: "plan", class: "plan-note", hidden: true });

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
    (document.getElementById("floats") ?? byId("table")).append(this.#note);
  }

  get #state() {
    const { workspace, game, isSending, view } = this.#table;
    if (game.isAsking || isSending || view.round.outcome) return null;
    if (workspace.isPlanning && workspace.isChanged) return "planning";
    if (workspace.canUsePlan) return "offered";
    return workspace.kept.planLost ? "lost" : null;
  }

  render() {
    const state = this.#state;
    this.#note.hidden = !state;
    this.#note.classList.toggle("is-label", state === "planning");
    rebuild(this.#note, state, () => {
      if (!state) return [];
      const [words, ...buttons] = this.#contents(state);
      speak(words);
      return [element("span", {}, words), ...buttons];
    });
  }

  /**
   * @param {"planning" | "offered" | "lost"} state
   * @returns {[string, ...HTMLElement[]]}
   */
  #contents(state) {
    const { workspace } = this.#table;
    const drop = () => workspace.dropPlan();
    if (state === "planning") return [gettext("Your plan. Only you can see it.")];
    if (state === "lost") {
      const words = gettext("Your plan no longer fits: its tiles have moved.");
      return [words, this.#button(gettext("OK"), drop)];
    }
    const use = this.#button(gettext("Lay it out"), () => workspace.usePlan());
    use.classList.add("is-main");
    use.setAttribute("aria-keyshortcuts", "P");
    return [gettext("Your plan still fits."), use, this.#button(gettext("Forget it"), drop)];
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  #button(label, act) {
    const press = () => {
      const byKey = document.activeElement?.matches(".plan-button:focus-visible");
      act();
      this.#table.redraw();
      if (byKey) focusBoard();
    };
    return button(label, press, "plan-button");
  }
}
