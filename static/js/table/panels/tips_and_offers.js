/** The note that floats above the rack, and offers a timed-out draft again, a word on stand-ins, or a tip. */

import { button, byId, element, rebuild } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { differences, howToPlayUrl } from "../../room/rules_summary.js";
import { houseRules } from "./menu.js";
import { takeoverReports, takeoverWarning } from "./stand_ins.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Tip } from "../game_part.js" */
/** @import { Table } from "../table.js" */

const COUNTDOWN_MS = 5000;
const TIP_MS = 12000;
/** With the match's id, this names the tip that each match has for itself. */
const RULES_OF = "rules of ";

export class Notes {
  #table;
  #holder = byId("note");
  /** @type {string[]} */
  #seen = recall("tips") ?? [];
  #showing = "";
  #tipTimer = 0;
  /** @type {string[]} */
  #dismissed = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    setInterval(() => {
      const view = table.session.match;
      if (view?.seats.some((seat) => seat.takeover)) this.render(view);
    }, COUNTDOWN_MS);
  }

  /** @param {MatchView} view */
  render(view) {
    const { workspace, game, redraw } = this.#table;
    /** @param {string} label @param {() => void} action @param {string} [kind] */
    const choice = (label, action, kind = "") =>
      button(label, () => (action(), redraw()), `button small ${kind}`);
    const isQuiet = view.you < 0 || game.isAsking || !byId("panel").hidden;
    const offer = !isQuiet && workspace.canUnshelve;
    const warning = byId("panel").hidden && takeoverWarning(view, this.#table.session.now());
    const reports = takeoverReports(view);
    this.#dismissed = this.#dismissed.filter((text) => reports.includes(text));
    const report = !isQuiet && reports.find((text) => !this.#dismissed.includes(text));
    const tip = isQuiet || offer || warning || report ? undefined : this.#tip(view);
    this.#holder.hidden = !offer && !warning && !report && !tip;
    this.#holder.classList.toggle("is-tip", Boolean(tip));
    rebuild(this.#holder, [offer, warning, report, tip], () => {
      if (offer) {
        return [
          element("p", {}, gettext("Time ran out on your last draft. It still fits.")),
          choice(gettext("Put it back"), () => workspace.unshelve(), "primary"),
          choice(gettext("No"), () => workspace.dropShelved()),
        ];
      }
      if (warning) return [element("p", {}, warning)];
      if (report) {
        const dismiss = () => this.#dismissed.push(report);
        return [element("p", {}, report), choice(gettext("Got it"), dismiss)];
      }
      if (!tip) return [];
      const { text, href } = tip;
      const more = href ? [" · ", element("a", { href, target: "_blank" }, gettext("How to play"))] : [];
      return [element("p", {}, text, ...more), choice(gettext("Got it"), () => (this.#showing = ""))];
    });
  }

  /**
   * A tip is shown once, until it is dismissed, its moment has passed or its time is up.
   * @param {MatchView} view
   */
  #tip(view) {
    const rules = {
      id: RULES_OF + view.id,
      due: differences(view).length > 0 && !this.#table.workspace.isChanged,
      text: houseRules(view),
      href: howToPlayUrl(view),
    };
    /** @type {Tip[]} */
    const due = [rules, ...this.#table.game.tips(view), ...this.#commonTips(view)].filter(
      (tip) => tip.due,
    );
    const tip =
      due.find(({ id }) => id === this.#showing) ?? due.find(({ id }) => !this.#seen.includes(id));
    if (tip && tip.id !== this.#showing) {
      clearTimeout(this.#tipTimer);
      this.#tipTimer = setTimeout(() => {
        this.#showing = "";
        if (this.#table.session.match) this.#table.redraw();
      }, TIP_MS);
    }
    this.#showing = tip?.id ?? "";
    if (tip && !this.#seen.includes(tip.id)) {
      const lasting = this.#seen.filter((id) => tip !== rules || !id.startsWith(RULES_OF));
      remember("tips", (this.#seen = [...lasting, tip.id]));
    }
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
