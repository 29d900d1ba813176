/** What a game adds to the table. Each `games/<family>/game.js` exports a subclass as `Game`. */

import { gettext } from "../lib/i18n.js";
import { isJoker } from "./state/tiles.js";
import { numberTileName } from "./render/words.js";

/** @import { Line, MatchView } from "../room/messages.js" */
/** @import { Move } from "../room/session.js" */
/** @import { Meld } from "./state/melds.js" */
/** @import { Display } from "./render/display.js" */

/**
 * @typedef {number | "pool" | "felt" | "pile"} Stop A seat, or a place on the table.
 * @typedef {{from: Stop, to: Stop, face?: string}} Journey Face down, if it has no face.
 * @typedef {{id: string, due: boolean, text: string, href?: string}} Tip
 * @typedef {{icon: string, text: string, label: string}} Badge
 */

export class GamePart {
  /** A question of the game's own is open, and the usual moves must wait. */
  isAsking = false;

  /** @param {Display} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {string} tile */
  nameOf(tile) {
    return isJoker(tile) ? gettext("joker") : numberTileName(tile);
  }

  /**
   * Finish the element of a tile that only this game has.
   * @param {string} _tile
   * @param {HTMLElement} _element
   */
  dress(_tile, _element) {}

  /**
   * The tiles of the rack.
   * @param {MatchView} view
   */
  held(view) {
    return view.round.play.hand;
  }

  /**
   * What a seat's hand counted, once the round is over.
   * @param {MatchView} view
   * @param {number} seat
   */
  handWords(view, seat) {
    return gettext("%(points)s in hand", { points: view.round.outcome?.values[seat] ?? 0 });
  }

  /** @param {MatchView} _view */
  locksTable(_view) {
    return false;
  }

  /**
   * Whether those waited for are acting together, and not in a turn of their own.
   * @param {MatchView} _view
   */
  allAct(_view) {
    return false;
  }

  /**
   * What to do, on a turn with nothing arranged yet.
   * @param {MatchView} _view
   */
  prompt(_view) {
    return "";
  }

  /**
   * Its own verdict on a draft, beyond every meld being valid.
   * @param {MatchView} _view
   */
  judge(_view) {
    return { legal: true, note: "" };
  }

  /**
   * The move that the Draw button and the pool make, and what the button says. Any move that
   * follows it in the same turn needs a button of its own, or a second tap would make it.
   * @param {MatchView} view
   */
  drawing(view) {
    return { do: "draw", label: view.round.play.pool ? gettext("Draw") : gettext("Pass") };
  }

  /**
   * @param {MatchView} _view
   * @param {number} _seat
   * @returns {Badge[]}
   */
  badges(_view, _seat) {
    return [];
  }

  /**
   * The words for a line of the log, or `null` to leave it to the table.
   * @param {Line} _line
   * @param {MatchView} _view
   * @returns {string | null}
   */
  describe(_line, _view) {
    return null;
  }

  /**
   * The ways that tiles travel in a line of the log.
   * @param {Line} line
   * @returns {Journey[]}
   */
  journeys({ kind, seat = 0, count = 0 }) {
    if (kind === "drew") return Array.from({ length: count }, () => ({ from: "pool", to: seat }));
    return kind === "laid" ? [{ from: seat, to: "felt" }] : [];
  }

  /**
   * @param {MatchView} _view
   * @returns {Tip[]}
   */
  tips(_view) {
    return [];
  }

  /**
   * A move has just happened.
   * @param {Line[]} _lines
   * @param {string} _words
   * @param {MatchView} _view
   */
  announce(_lines, _words, _view) {}

  /**
   * The motion and sound that tell a line of the log, if the game has its own.
   * @param {Line} _line
   * @param {MatchView} _view
   * @returns {import("./render/moments.js").Moment | null | undefined}
   */
  moment(_line, _view) {
    return undefined;
  }

  /**
   * Whether a button of the game's own is the next thing to press, and so the brightest.
   * @param {MatchView} _view
   */
  isLoud(_view) {
    return false;
  }

  /**
   * First refusal of a tap or a drop. Returns whether the game has dealt with it.
   * @param {Meld} _tiles Those selected or dropped.
   * @param {Element} _target
   */
  takes(_tiles, _target) {
    return false;
  }

  /** @param {Move} move */
  async send(move) {
    await this.table.move(move);
  }

  /**
   * Called before the board is drawn, for whatever shares the screen with it.
   * @param {MatchView} _view
   */
  render(_view) {}

  /**
   * Buttons to show under a meld.
   * @param {number} _meld
   * @returns {{label: string, act: () => void}[]}
   */
  meldActions(_meld) {
    return [];
  }

  /**
   * Classes for a tile on the board.
   * @param {string} _tile
   * @returns {Record<string, boolean>}
   */
  marks(_tile) {
    return {};
  }
}
