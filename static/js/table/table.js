/** The play screen: the display, and everything with which a player acts on it. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { noteDeal } from "../replay/deals_seen.js";
import { TurnClock } from "./render/clock.js";
import { Controls } from "./input/controls.js";
import { Display, SIDEWAYS_RACK_SHARE, isSideways } from "./render/display.js";
import { enableGestures } from "./input/gestures.js";
import { Hands } from "./input/pick_and_put.js";
import { Hints } from "./panels/hints.js";
import { Hurry } from "./input/hurry.js";
import { enableKeyboard } from "./input/keyboard.js";
import { LiveDraft } from "./input/live_draft.js";
import { enableMenu, renderMenu } from "./panels/menu.js";
import { Notes } from "./panels/tips_and_offers.js";
import { renderPanel } from "./panels/stop_card.js";
import { play } from "./render/sounds.js";
import { Workspace } from "./state/workspace.js";

/** @import { ComingBack } from "../days/coming_back.js" */
/** @import { MatchView } from "../room/messages.js" */
/** @import { Move, Session } from "../room/session.js" */
/** @import { GamePart } from "./game_part.js" */

/** The most of the window's height that leaves the felt its share. */
const RACK_SHARE = 0.19;

export class Table extends Display {
  #storageKey;
  #clock;
  #controls;
  #hints;
  #hurry;
  #liveDraft;
  #notes;
  /** @type {ComingBack | null} Loaded for a match by the day. */
  days = null;
  /** @type {Promise<unknown> | undefined} */
  #loading;

  /**
   * @param {Session} session
   * @param {typeof GamePart} Game
   * @param {string} roomId
   */
  constructor(session, Game, roomId) {
    const storageKey = `workspace:${roomId}`;
    super(Game, new Workspace(recall(storageKey)));
    this.#storageKey = storageKey;
    this.session = session;
    this.#clock = new TurnClock(session);
    this.#controls = new Controls(this);
    this.#hints = new Hints(this, async () => {
      const { number: round, turn } = this.view.round;
      return (await session.command({ type: "hint", round, turn, steps: true }))?.advice ?? null;
    });
    this.#hurry = new Hurry(session);
    this.#liveDraft = new LiveDraft(this);
    this.#notes = new Notes(this);
    const hands = new Hands(this);
    enableGestures(this, hands);
    enableKeyboard(this, hands);
    enableMenu(session);
  }

  /** @override */
  get isSending() {
    return this.session.sending || Boolean(this.days?.recap);
  }

  /** @param {MatchView} view The newest. By the day, what was missed is shown first. */
  follow(view) {
    if (this.days) return this.days.follow();
    if (view.pace !== "days") return this.show(view);
    if (this.#loading) return void this.#loading.then(() => this.days || this.show(view));
    byId("table").hidden = true;
    this.#loading = import("../days/coming_back.js").then(
      ({ ComingBack }) => (this.days = new ComingBack(this)).follow(),
      () => this.show(view),
    );
  }

  /** @param {MatchView} view */
  show(view) {
    byId("table").hidden = false;
    this.render(view);
  }

  /** @override @param {Move} move */
  async move(move) {
    if (!this.days?.recap) await this.session.move(move);
  }

  /** @override @param {MatchView} view */
  surround(view) {
    this.board.rackShare = isSideways() ? SIDEWAYS_RACK_SHARE : RACK_SHARE;
    byId("table").toggleAttribute("data-watching", view.you < 0);
    renderMenu(view);
    renderPanel(view, this);
    const isPast = Boolean(this.days?.recap);
    if (isPast) {
      this.workspace.allowPlans(false);
      this.workspace.watch(null);
    } else {
      this.#hints.render(view);
      this.#hurry.render(view);
      this.#liveDraft.render();
      this.#notes.render(view);
      remember(this.#storageKey, view.status === "playing" ? this.workspace.kept : null);
    }
    this.#controls.render(view, { hint: this.#hints.note, watched: this.#liveDraft.note });
    this.#clock.render();
    this.days?.render(view);
  }

  /** @override @param {MatchView} view */
  receive(view) {
    const hasMove = super.receive(view);
    if (hasMove) play("clack");
    if (view.you >= 0 && !this.days?.recap) noteDeal(view);
    return hasMove;
  }
}
