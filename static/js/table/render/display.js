/** What playing and replaying share: the seats, the felt, the rack and the log, drawn from a view. */

import { byId } from "../../lib/dom.js";
import { onPreferenceChange } from "../../lib/preferences.js";
import { followRules } from "../state/melds.js";
import { Board } from "./board.js";
import { Log } from "../panels/log.js";
import { Moments } from "./moments.js";
import { Motion } from "./motion.js";
import { renderPool } from "./pool.js";
import { enableScrollButtons } from "./scrolling.js";
import { renderSeats } from "./seats.js";
import { TileButtons } from "./tile_elements.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Move } from "../../room/session.js" */
/** @import { GamePart } from "../game_part.js" */
/** @import { Workspace } from "../state/workspace.js" */

/** A phone on its side gives the rack more of its height, so that tiles stay large enough. */
export const SIDEWAYS_RACK_SHARE = 0.3;
export const isSideways = () => innerWidth > innerHeight && innerHeight < 600;

export class Display {
  #log;
  #motion;
  /** @type {MatchView | null} */
  #shown = null;
  /** @type {{lines: Line[], isDeal: boolean} | null} What the next drawing shows for the first time. */
  #untold = null;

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
    this.moments = new Moments(this);
    onPreferenceChange(this.redraw);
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
      renderPool(view.round.play.pool);
      renderSeats(view, this.game);
      this.game.render(view);
      this.surround(view);
      this.board.render();
    });
    const untold = this.#untold;
    this.#untold = null;
    if (untold) this.moments.tell(untold.lines, view, untold.isDeal);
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
    followRules(view.rules);
    const isDeal = round !== this.workspace.kept.round;
    if (isDeal) {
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
      timedOut: ranOutOfTime(view),
    });
    const news = this.#log.render(view);
    this.#motion.journeys.push(...news.flatMap((line) => this.game.journeys(line)));
    this.#untold = { lines: news, isDeal };
    return news.length > 0;
  }
}

/**
 * Whether the clock made the viewer's last move. A move's first line is its maker's.
 * @param {MatchView} view
 */
function ranOutOfTime({ round, you }) {
  const own = round.log.filter(({ lines }) => lines[0]?.seat === you).at(-1);
  return own?.lines.some(({ kind, seat }) => kind === "timed_out" && seat === you) ?? false;
}
