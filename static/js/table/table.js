/** The play screen: hands each view of the match to the parts that show it. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { Board } from "./board.js";
import { TurnClock } from "./clock.js";
import { Controls } from "./controls.js";
import { enableGestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { Hints } from "./hints.js";
import { Hurry } from "./hurry.js";
import { enableKeyboard } from "./keyboard.js";
import { LiveDraft } from "./live_draft.js";
import { Log } from "./log.js";
import { enableMenu, renderMenu } from "./menu.js";
import { Motion } from "./motion.js";
import { Notes } from "./notes.js";
import { renderPanel } from "./panel.js";
import { enableScrollButtons } from "./scrolling.js";
import { renderSeats } from "./seats.js";
import * as sounds from "./sounds.js";
import { TileButtons } from "./tile_elements.js";
import { Workspace } from "./workspace.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Session } from "../room/session.js" */
/** @import { GamePart } from "./game_part.js" */

export class Table {
  #storageKey;
  #clock;
  #controls;
  #log;
  #hints;
  #hurry;
  #liveDraft;
  #motion;
  #notes;
  /** @type {MatchView | null} */
  #received = null;

  /**
   * @param {Session} session
   * @param {typeof GamePart} Game
   * @param {string} roomCode
   */
  constructor(session, Game, roomCode) {
    this.#storageKey = `workspace:${roomCode}`;
    this.session = session;
    this.workspace = new Workspace(recall(this.#storageKey));
    this.redraw = () => void (session.match && this.render(session.match));
    /** @type {GamePart} */
    this.game = new Game(this);
    this.buttons = new TileButtons(this.game);
    this.board = new Board(this);
    this.#clock = new TurnClock(session);
    this.#controls = new Controls(this);
    this.#log = new Log(this.game);
    this.#hints = new Hints(this);
    this.#hurry = new Hurry(session);
    this.#liveDraft = new LiveDraft(this);
    this.#motion = new Motion(this);
    this.#notes = new Notes(this);
    const hands = new Hands(this);
    enableGestures(this, hands);
    enableKeyboard(this, hands);
    enableScrollButtons(byId("table"));
    enableMenu(session);
    new ResizeObserver(this.redraw).observe(byId("table"));
  }

  /** The view on show. */
  get view() {
    if (!this.#received) throw new Error("No match has been shown yet.");
    return this.#received;
  }

  /** @param {MatchView} view */
  render(view) {
    if (view !== this.#received) this.#receive(view);
    this.#motion.around(() => this.#draw(view));
    remember(this.#storageKey, view.status === "playing" ? this.workspace.kept : null);
  }

  /** @param {MatchView} view */
  #draw(view) {
    renderSeats(view, this.game);
    renderMenu(view);
    renderPanel(view, this);
    this.game.render(view);
    this.#hints.render(view);
    this.#hurry.render(view);
    this.#liveDraft.render(view);
    this.#notes.render(view);
    this.#controls.render(view, { hint: this.#hints.note, watched: this.#liveDraft.note });
    this.#clock.render();
    this.board.render();
  }

  /** @param {MatchView} view */
  #receive(view) {
    const { number, turn, play } = view.round;
    this.#received = view;
    const round = `${view.id} ${number} ${view.you}`;
    if (round !== this.workspace.kept.round) {
      this.buttons.forget();
      this.#motion.deal();
    }
    this.workspace.receive({
      round,
      turn,
      table: play.table,
      hand: this.game.held(view),
      active: view.round.waiting.includes(view.you),
      mayLay: view.status === "playing" && play.choices.includes("lay"),
      locked: this.game.locksTable(view),
    });
    const news = this.#log.render(view);
    this.#motion.journeys.push(...news.flatMap((line) => this.game.journeys(line)));
    if (news.length) sounds.play("clack");
  }
}
