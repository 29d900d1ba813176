/** The play screen: hands each view of the match to the parts that show it. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { Board } from "./board.js";
import { TurnClock } from "./clock.js";
import { Controls } from "./controls.js";
import { enableGestures } from "./gestures.js";
import { Log } from "./log.js";
import { enableMenu, renderMenu } from "./menu.js";
import { renderPanel } from "./panel.js";
import { renderSeats } from "./seats.js";
import { TileButtons } from "./tile_elements.js";
import { Workspace } from "./workspace.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Session } from "../room/session.js" */
/** @import { CreateGame } from "./game_part.js" */

export class Table {
  #storageKey;
  #clock;
  #controls;
  #log;
  /** @type {MatchView | null} */
  #received = null;

  /**
   * @param {Session} session
   * @param {CreateGame} createGame
   * @param {string} roomCode
   */
  constructor(session, createGame, roomCode) {
    this.#storageKey = `workspace:${roomCode}`;
    this.session = session;
    this.workspace = new Workspace(recall(this.#storageKey));
    this.redraw = () => void (session.match && this.render(session.match));
    this.game = createGame(this);
    this.buttons = new TileButtons(this.game.nameOf);
    this.board = new Board(this.workspace, this.buttons);
    this.#clock = new TurnClock(session);
    this.#controls = new Controls(this);
    this.#log = new Log(this.game);
    enableGestures(this);
    enableMenu(session);
    new ResizeObserver(this.redraw).observe(byId("table"));
  }

  /** @param {MatchView} view */
  render(view) {
    if (view !== this.#received) this.#receive(view);
    renderSeats(view, this.game);
    renderMenu(view);
    renderPanel(view, this);
    this.#controls.render(view);
    this.#clock.render();
    this.board.render();
    remember(this.#storageKey, view.status === "playing" ? this.workspace.kept : null);
  }

  /** @param {MatchView} view */
  #receive(view) {
    const { number, turn, play } = view.round;
    this.#received = view;
    this.workspace.receive({
      round: `${view.id} ${number} ${view.you}`,
      turn,
      table: play.table,
      hand: play.hand,
      mayLay: play.choices.includes("lay"),
      locked: this.game.locksTable(view),
    });
    this.#log.render(view);
  }
}
