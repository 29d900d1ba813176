/** Lets the others watch this player's rearranging, and shows theirs. A plan is never shared. */

import { ngettext } from "../../lib/i18n.js";
import { forOnlookers } from "../state/draft.js";
import { faceOf } from "../state/tiles.js";

/** @import { Table } from "../table.js" */

const INTERVAL_MS = 250;

export class LiveDraft {
  #table;
  #sent = "";
  #timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** What an onlooker is told of the mover's rack. */
  get note() {
    const count = this.#watched?.in_use;
    return count ? ngettext("trying %(count)s tile", "trying %(count)s tiles", count) : "";
  }

  get #watched() {
    const { session, view } = this.#table;
    const { draft } = session;
    const { number, turn, waiting, play } = view.round;
    const isCurrent = draft?.match === view.id && draft.round === number && draft.turn === turn;
    const isTheirs = draft && draft.seat !== view.you && waiting.includes(draft.seat);
    return isCurrent && isTheirs && !play.choices.length ? draft : null;
  }

  render() {
    const { workspace, view, game } = this.#table;
    workspace.allowPlans(view.status === "playing" && !view.round.outcome && !game.allAct(view));
    workspace.watch(this.#watched?.table ?? null);
    const { players = [], watchers = [] } = this.#table.session.room ?? {};
    const hasOnlookers = [...players, ...watchers].filter(({ rival }) => !rival).length > 1;
    if (!workspace.mayLay) this.#sent = "";
    else if (hasOnlookers && !this.#timer) this.#share();
  }

  #share() {
    const { workspace, session, view } = this.#table;
    this.#timer = 0;
    if (!workspace.mayLay || (!this.#sent && !workspace.isChanged)) return;
    const { draft, laid } = workspace;
    const message = {
      type: "draft",
      match: view.id,
      round: view.round.number,
      turn: view.round.turn,
      table: forOnlookers(draft, laid).map((meld) => meld.map(faceOf)),
      in_use: laid.length,
    };
    // A new version may mean that someone has just connected, and has seen no draft yet.
    const key = JSON.stringify([message, view.version]);
    if (key === this.#sent) return;
    this.#sent = key;
    session.tell(message);
    this.#timer = setTimeout(() => this.#share(), INTERVAL_MS);
  }
}
