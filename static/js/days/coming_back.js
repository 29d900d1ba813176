/** Decides what the table of a match by the day shows: what its viewer has missed, then the present. */

import { byId, element } from "../lib/dom.js";
import { follows, movesMade, stepsOf } from "./frames.js";
import { Recap } from "./recap.js";
import { get, tellSeen } from "./requests.js";
import { WayOn } from "./way_on.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Kept } from "../table/state/kept.js" */
/** @import { Table } from "../table/table.js" */

const href = new URL("../../css/recap.css", import.meta.url).href;
const styles = document.head.appendChild(element("link", { rel: "stylesheet", href }));
await new Promise((resolve) => (styles.onload = styles.onerror = resolve));

export class ComingBack {
  /** @type {Recap | null} */
  recap = null;
  wayOn = new WayOn();
  #table;
  /** @type {MatchView | null} The latest moment that this page has shown. */
  #shown = null;
  /** @type {Kept | null} The player's own side of the table, put by during a recap. */
  #kept = null;
  #isAsking = false;
  #told = "";

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    document.addEventListener("visibilitychange", () => this.follow());
  }

  /** Show the session's view, unless something must come first or nobody is looking. */
  follow() {
    const live = this.#table.session.match;
    const past = this.recap?.view;
    if (past && (past.id !== live?.id || past.you !== live.you)) this.#putAway();
    if (!live) return;
    if (live.pace !== "days") return this.#show(live);
    this.wayOn.follow(live);
    if (this.recap) return this.#table.redraw();
    if (document.hidden || this.#isAsking) return;
    if (follows(this.#shown, live)) this.#show(live);
    else this.#catchUp(live);
  }

  /** @param {MatchView} view The one being drawn. */
  render(view) {
    this.wayOn.render(view);
    this.recap?.render();
    if (view.pace !== "days" || view.you < 0 || document.hidden) return;
    const isEnd = view.status !== "playing" && !byId("panel").hidden;
    const what = `${view.id} ${view.round.number} ${movesMade(view)} ${isEnd}`;
    if (what === this.#told) return;
    this.#told = what;
    const version = this.recap?.seenVersion ?? view.version;
    tellSeen(view.id, version, isEnd).then((isNoted) => isNoted || (this.#told = ""));
  }

  /** @param {MatchView} view */
  #show(view) {
    this.#shown = view;
    this.#table.show(view);
  }

  /** @param {MatchView} live */
  async #catchUp(live) {
    const shown = this.#shown?.id === live.id ? this.#shown : null;
    this.#isAsking = true;
    const answer = await get(`/matches/${live.id}/recap/${shown ? `?version=${shown.version}` : ""}`);
    this.#isAsking = false;
    if (document.hidden || this.#table.session.match?.id !== live.id) return this.follow();
    const steps = stepsOf(answer?.frames ?? [], live);
    const last = steps.at(-1);
    // The present shows a new deal for itself, and the move that ended the match.
    if (last && (!last.isMove || last.view.round.outcome)) steps.pop();
    const [first, second] = steps;
    const isOnShow =
      first && first.view.round.number === shown?.round.number && movesMade(first.view) === movesMade(shown);
    if (!first || (isOnShow && !second)) return this.#handOver(live);
    const { workspace } = this.#table;
    this.#kept = workspace.kept;
    workspace.kept = JSON.parse(JSON.stringify(workspace.kept));
    workspace.selection = [];
    // What a player arranged is no part of the past, unless it is the lay now being shown.
    if (!isOnShow) Object.assign(workspace.kept, { steps: [], plan: null, shelved: null });
    const recap = new Recap(steps, {
      place: isOnShow ? 1 : 0,
      isCut: answer.is_cut,
      show: () => this.#show(recap.view),
      end: () => this.#handOver(live),
    });
    this.recap = recap;
    recap.start();
  }

  /** @param {MatchView} live The view that the recap led up to. Moves may have come since. */
  #handOver(live) {
    this.#putAway(live);
    this.#show(live);
    this.follow();
  }

  /**
   * The table goes on from the recap's last moment, unless that would lose the player's own work.
   * @param {MatchView} [live]
   */
  #putAway(live) {
    const kept = this.#kept;
    this.recap?.close();
    [this.recap, this.#kept] = [null, null];
    if (!kept || !live || kept.round !== `${live.id} ${live.round.number} ${live.you}`) return;
    const hasWork = kept.steps.length > 0 || kept.plan || kept.shelved;
    if (hasWork || kept.turn === live.round.turn) this.#table.workspace.kept = kept;
  }
}
