/** What has happened, in words: the latest move in one line, and the round so far in a sheet. */

import { byId, element, rebuild, setText } from "../../lib/dom.js";
import { LANGUAGE, gettext, listed, ngettext } from "../../lib/i18n.js";
import { speak } from "../../lib/notices.js";
import { recall, remember } from "../../lib/storage.js";
import { isViewer, seatName } from "../render/words.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../game_part.js" */

export class Log {
  #game;
  #round = "";
  /** @type {number[]} */
  #hints = [];
  /** @type {Map<number, string>} A view holds only the last few moves, so the page gathers them. */
  #entries = new Map();
  /** @type {Map<number, Line[]>} To be told again after a change of language. */
  #moves = new Map();

  /** @param {GamePart} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Returns the lines that are news to this page.
   * @param {MatchView} view
   */
  render(view) {
    const round = `${view.id} ${view.round.number} ${view.you}`;
    // A replay can also go back, or leap ahead.
    const latest = view.round.log.at(-1)?.sequence ?? 0;
    const isLeap = view.status === "replay" && latest !== this.#entries.size;
    const isFollowing = round === this.#round && !isLeap;
    // Only a room's round has a fingerprint, and only its views leave earlier moves out.
    const isInRoom = view.round.seed_hash !== "";
    if (!isFollowing) {
      this.#round = round;
      const values = { number: view.round.number, rounds: view.rounds ?? 0 };
      const dealt = view.rounds
        ? gettext("Round %(number)s of %(rounds)s was dealt.", values)
        : gettext("Round %(number)s was dealt.", values);
      const kept = isInRoom ? recall("log") : null;
      const first = view.round.number ? dealt : gettext("The tiles are set out.");
      const { entries, moves, language = "en" } = kept?.round === round ? kept : {};
      this.#entries = new Map((language === LANGUAGE && entries) || [[0, first]]);
      this.#moves = new Map(moves);
    }
    // A recap goes back, to tell again what this browser had only noted.
    for (const noted of [this.#entries, this.#moves])
      for (const sequence of noted.keys())
        if (isInRoom && sequence >= latest + 1) noted.delete(sequence);
    for (const { sequence, lines } of view.round.log) this.#moves.set(sequence, lines);
    /** @type {Line[]} */
    const news = [];
    for (const [sequence, lines] of this.#moves) {
      if (this.#entries.has(sequence)) continue;
      const told = asToldTo(view, lines);
      const words = lines.map((line) => this.#describe(line, told)).join(" ");
      this.#entries.set(sequence, words);
      if (!isFollowing) continue;
      news.push(...lines);
      speak(words);
      this.#game.announce(lines, words, view);
    }
    const oldest = view.round.log[0]?.sequence ?? 1;
    if (!this.#entries.has(oldest - 1))
      this.#entries.set(oldest - 1, gettext("Some moves were made while you were away."));
    this.#noteHints(view);
    const [entries, moves] = [[...this.#entries], [...this.#moves]];
    if (isInRoom) remember("log", { round, entries, moves, language: LANGUAGE });
    const newestFirst = entries.sort(([a], [b]) => b - a);
    setText(byId("news"), newestFirst[0]?.[1] ?? "");
    rebuild(byId("log-entries"), [round, newestFirst.length], () =>
      newestFirst.map(([, text]) => element("li", {}, text)),
    );
    return news;
  }

  /**
   * A hint is no move, so its line goes between two.
   * @param {MatchView} view
   */
  #noteHints(view) {
    const used = view.seats.map((seat) => seat.hints);
    const seat = used.findIndex((count, seat) => count > (this.#hints[seat] ?? count));
    this.#hints = used;
    if (seat < 0 || seat === view.you) return;
    const words = gettext("%(name)s took a hint.", { name: seatName(view, seat) });
    this.#entries.set((view.round.log.at(-1)?.sequence ?? 0) + 0.5, words);
    speak(words);
  }

  /**
   * @param {Line} line
   * @param {MatchView} view
   */
  #describe(line, view) {
    const own = this.#game.describe(line, view);
    if (own !== null) return own;
    const values = {
      name: seatName(view, line.seat),
      tiles: listed((line.tiles ?? []).map((tile) => this.#game.nameOf(tile))),
    };
    const isYours = isViewer(view, line.seat);
    switch (line.kind) {
      case "laid":
        return isYours
          ? gettext("You laid %(tiles)s.", values)
          : gettext("%(name)s laid %(tiles)s.", values);
      case "drew":
        return values.tiles && isYours
          ? gettext("You drew %(tiles)s.", values)
          : ngettext(
              "%(name)s drew a tile.",
              "%(name)s drew %(count)s tiles.",
              line.count ?? 0,
              values,
            );
      case "passed":
        return isYours ? gettext("You passed.") : gettext("%(name)s passed.", values);
      case "timed_out":
        return isYours
          ? gettext("You ran out of time.")
          : gettext("%(name)s ran out of time.", values);
      case "time_called":
        return gettext("The organiser called time.");
      default:
        return "";
    }
  }
}

/**
 * The view in whose terms a move is told. "You" is not for what the computer did in your seat.
 * @param {MatchView} view
 * @param {Line[]} lines
 * @returns {MatchView}
 */
function asToldTo(view, lines) {
  const own = view.seats[view.you];
  const wasPlayedFor = lines.some(({ seat, by_rival }) => by_rival && seat === view.you);
  if (!own || !wasPlayedFor || view.status === "replay") return view;
  // Translators: Both take the place of a name in the log.
  const name = own.presence === "left" ? gettext("Your stand-in") : gettext("The computer");
  const seats = view.seats.map((seat) => (seat === own ? { ...seat, name } : seat));
  return { ...view, you: -1, seats };
}
