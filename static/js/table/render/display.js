/** What playing and replaying share: the seats, the felt, the rack and the log, drawn from a view. */

import { byId, setAttribute, setText } from "../../lib/dom.js";
import { ngettext } from "../../lib/i18n.js";
import { Board } from "./board.js";
import { Log } from "../panels/log.js";
import { Motion } from "./motion.js";
import { enableScrollButtons } from "./scrolling.js";
import { renderSeats } from "./seats.js";
import { TileButtons } from "./tile_elements.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Move } from "../../room/session.js" */
/** @import { GamePart } from "../game_part.js" */
/** @import { Workspace } from "../state/workspace.js" */

export class Display {
  #log;
  #motion;
  /** @type {MatchView | null} */
  #shown = null;

  /**
   * @param {typeof GamePart} Game
   * @param {Workspace} workspace
   */
  constructor(Game, workspace) {
    this.workspace = workspace;
    this.redraw = () => void (this.#shown && this.render(this.#shown));
    /** @type {GamePart} */
    this.game = new Game(this);
    this.buttons = new TileButtons(this.game);
    this.board = new Board(this);
    this.#log = new Log(this.game);
    this.#motion = new Motion(this);
    enableScrollButtons(byId("table"));
    new ResizeObserver(this.redraw).observe(byId("table"));
  }

  /** The view on show. */
  get view() {
    if (!this.#shown) throw new Error("No match has been shown yet.");
    return this.#shown;
  }

  get isSending() {
    return false;
  }

  /** @param {Move} _move */
  async move(_move) {}

  /** @param {MatchView} view */
  render(view) {
    if (view !== this.#shown) this.receive(view);
    this.#motion.around(() => {
      const { pool } = view.round.play;
      setText(byId("pool"), String(pool));
      const label = ngettext("%(count)s tile in the pool", "%(count)s tiles in the pool", pool);
      setAttribute(byId("pool"), "aria-label", label);
      renderSeats(view, this.game);
      this.game.render(view);
      this.surround(view);
      this.board.render();
    });
  }

  /**
   * Draw whatever shares the screen with the board, which then fits the room that is left.
   * @param {MatchView} _view
   */
  surround(_view) {}

  /**
   * Take in a new view. Returns whether it brings a move.
   * @param {MatchView} view
   */
  receive(view) {
    const { number, turn, play, waiting } = view.round;
    const round = `${view.id} ${number} ${view.you}`;
    this.#shown = view;
    if (round !== this.workspace.kept.round) {
      this.buttons.forget();
      this.#motion.deal();
    }
    this.workspace.receive({
      round,
      turn,
      table: play.table,
      hand: this.game.held(view),
      active: view.status === "replay" || waiting.includes(view.you),
      mayLay: view.status === "playing" && play.choices.includes("lay"),
      locked: this.game.locksTable(view),
    });
    const news = this.#log.render(view);
    this.#motion.journeys.push(...news.flatMap((line) => this.game.journeys(line)));
    return news.length > 0;
  }
}
