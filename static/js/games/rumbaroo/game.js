/** Rumbaroo's part of the table: discarding, swiping, the Mob and the call. */

import { byId, closest, element } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { toast } from "../../lib/notices.js";
import { isHalted } from "../../room/session.js";
import { accepts } from "../../table/state/draft.js";
import { GamePart } from "../../table/game_part.js";
import { faceOf } from "../../table/state/tiles.js";
import { COLOUR_NAMES, seatName } from "../../table/render/words.js";
import { actionOf, dressAction, nameOf } from "./actions.js";
import { Chooser } from "./chooser.js";
import { Dealer } from "./dealer.js";
import { journeysOf } from "./journeys.js";
import { describe } from "./lines.js";
import { momentOf } from "./moments.js";
import { opponents, playOf } from "./play.js";
import { discardQuestion, freeActionQuestion } from "./questions.js";
import { tipsFor } from "./tips.js";
import { renderTray } from "./tray.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Move } from "../../room/session.js" */
/** @import { Meld } from "../../table/state/melds.js" */
/** @import { Display } from "../../table/render/display.js" */
/** @import { Question } from "./questions.js" */

// The dealer's bubble covers part of the felt, so she speaks only of effects that matter to the viewer.
const ROUTINE = new Set(["discarded", "drew", "kept", "laid", "passed", "picked", "timed_out"]);
const CHOSEN = new Set(["discarded", "laid", "free_action", "named_colour", "swiped", "tucked"]);
const FOR_ALL = new Set(["called", "reversed", "mob_began", "swapped", "stole", "fizzled"]);

export class Game extends GamePart {
  #dealer = new Dealer();
  #chooser = new Chooser((isOpen) => {
    this.isAsking = isOpen;
    this.table.redraw();
  });
  #pouchMark = element("span", { class: "pouch-mark" }, gettext("pouch"));
  #calling = false;
  #turn = "";
  #drawn = "";

  /** @param {Display} table */
  constructor(table) {
    super(table);
    byId("call").addEventListener("click", ({ detail }) => {
      // An eager double tap must not take the call back.
      this.#calling = detail > 1 || !this.#calling;
      table.redraw();
    });
    byId("play-tile").addEventListener("click", () => this.#playTiles(table.workspace.selection));
  }

  get #play() {
    return playOf(this.table.view);
  }

  /** Whether a move other than a lay can be made now. */
  get #isFree() {
    const { isSending, workspace, view } = this.table;
    return !isSending && !this.isAsking && !workspace.isChanged && !isHalted(view);
  }

  /** Of twins, either can stand for the pouched one. */
  get #pouched() {
    const { hand } = this.table.workspace.kept.position;
    return hand.findLast((tile) => faceOf(tile) === this.#play.pouch);
  }

  /** @override @param {string} tile */
  nameOf(tile) {
    return nameOf(tile);
  }

  /** @override @param {string} tile @param {HTMLElement} made */
  dress(tile, made) {
    dressAction(tile, made);
  }

  /** @override @param {MatchView} view */
  held(view) {
    const { hand, pouch } = playOf(view);
    return pouch ? [...hand, pouch] : hand;
  }

  /** @override @param {MatchView} view */
  allAct(view) {
    return playOf(view).mob;
  }

  /** @override @param {MatchView} view */
  prompt(view) {
    const { mob, drawn, croc, discards, pool } = playOf(view);
    if (mob) return gettext("Pick a tile to pass on");
    if (drawn) return gettext("Discard it, or keep it");
    if (croc)
      return discards.length ? gettext("Snap back, or take them") : gettext("The Croc has you");
    return pool ? gettext("Discard, lay or draw") : gettext("Discard, lay or pass");
  }

  /** @override @param {MatchView} view */
  drawing(view) {
    const { drawn, croc, choices } = playOf(view);
    if (drawn) return { do: "keep", label: gettext("Keep") };
    if (croc && choices.length)
      return { do: "draw", label: gettext("Take %(count)s", { count: croc }) };
    return super.drawing(view);
  }

  /** @override @param {MatchView} view @param {number} seat */
  badges(view, seat) {
    const { skips, pouched } = playOf(view);
    const count = skips[seat] ?? 0;
    const owes = ngettext("will miss %(count)s turn", "will miss %(count)s turns", count);
    return [
      ...(count ? [{ icon: "hop", text: String(count), label: owes }] : []),
      ...(pouched[seat]
        ? [{ icon: "pouch", text: "", label: gettext("has a tile in their pouch") }]
        : []),
    ];
  }

  /** @override @param {Line} line */
  journeys(line) {
    return journeysOf(line) ?? super.journeys(line);
  }

  /** @override @param {Line} line @param {MatchView} view */
  moment(line, view) {
    return momentOf(line, view);
  }

  /** @override @param {MatchView} view */
  tips(view) {
    return tipsFor(view, this.table.workspace.mayLay && this.#isFree);
  }

  /** @override @param {Line} line @param {MatchView} view */
  describe(line, view) {
    return describe(line, view);
  }

  /** @override @param {Line[]} lines @param {string} words @param {MatchView} view */
  announce(lines, words, { you }) {
    const isEffect = lines.some(({ kind }) => !ROUTINE.has(kind));
    const touchesYou = lines.some(
      ({ kind, seat, target }) => target === you || (seat === you && !CHOSEN.has(kind)),
    );
    const isForAll = lines.some(({ kind }) => FOR_ALL.has(kind));
    if (isEffect && (touchesYou || isForAll)) this.#dealer.say(words);
  }

  /** @override @param {Meld} tiles @param {Element} target */
  takes(tiles, target) {
    const under = closest(target, "[data-tile]")?.dataset.tile ?? "";
    const isDrop = this.table.board.carried.length > 0;
    if (this.isAsking) {
      this.#chooser.pick(isDrop ? (tiles[0] ?? "") : under);
      return true;
    }
    if (closest(target, "#pile")) {
      if (tiles.length) this.#playTiles(tiles);
      return true;
    }
    const { mob, drawn, croc } = this.#play;
    const { workspace } = this.table;
    const isRackTap = !isDrop && workspace.slots.includes(under);
    const isForced = (mob || drawn || croc) && this.#isPlayable(under);
    // Where only one tile can be played, a tap moves the selection and never adds to it.
    if (isRackTap && (isForced || (!tiles.includes(under) && [...tiles, under].some(actionOf)))) {
      workspace.selection = [under];
      return true;
    }
    // A last tile goes out by joining the meld, which beats any swipe.
    const meld = workspace.draft.find((meld) => meld.includes(under)) ?? [];
    if (workspace.kept.position.hand.length === 1 && accepts(meld, tiles)) return false;
    const swipe = this.#swipes().find(
      ({ tile, wild }) => wild === under && tile === tiles.map(faceOf).join(),
    );
    if (swipe) this.#swipe(swipe, tiles);
    return Boolean(swipe);
  }

  /** @override @param {Move} move */
  async send(move) {
    const { workspace, view } = this.table;
    await this.#send(
      move,
      move.do === "lay" ? freeActionQuestion(workspace.laid.length, view) : null,
    );
  }

  /** @override @param {MatchView} view */
  render(view) {
    const { workspace, isSending, board, buttons } = this.table;
    const { turn, drawn, called, choices } = this.#play;
    const thisTurn = `${view.id} ${view.round.number} ${view.round.turn}`;
    if (thisTurn !== this.#turn) {
      [this.#turn, this.#calling, this.#drawn] = [thisTurn, false, ""];
      this.#chooser.cancel();
    }
    if (drawn && !this.#drawn) {
      this.#drawn =
        workspace.kept.position.hand.findLast(
          (tile) => faceOf(tile) === drawn && tile !== this.#pouched,
        ) ?? "";
      workspace.selection = [this.#drawn];
    }
    const [tile = "", ...more] = board.carried.length ? board.carried : workspace.selection;
    const mayPlay = !more.length && this.#isPlayable(tile);
    const isMine = turn === view.you && !view.round.outcome;
    renderTray(view, this, {
      // With the wrong tiles picked it stays lit, so that pressing it says why.
      mayPlay: mayPlay || (Boolean(tile) && choices.length > 0 && this.#isFree),
      inviting: mayPlay && !this.#play.mob,
      mayCall: isMine && choices.length > 0 && !isSending,
      calling: isMine && (this.#calling || called),
    });
    byId("table").toggleAttribute("data-choosing", this.isAsking);
    const pouched = this.#pouched;
    if (pouched) buttons.get(pouched).append(this.#pouchMark);
    else this.#pouchMark.remove();
  }

  /** @override @param {number} meld */
  meldActions(meld) {
    return this.#swipes()
      .filter(({ at }) => at[0] === meld)
      .filter((swipe, place, all) => all.findIndex(({ tile }) => tile === swipe.tile) === place)
      .map((swipe) => ({
        label: gettext("Swipe: %(tile)s", { tile: nameOf(swipe.tile) }),
        act: () => this.#swipe(swipe, []),
      }));
  }

  /** @override @param {string} tile */
  marks(tile) {
    return {
      "is-playable": !this.#play.mob && this.#isPlayable(tile),
      "is-swipeable": this.#swipes().some(({ wild }) => wild === tile),
      "is-pickable": this.#chooser.offers(tile),
    };
  }

  /** @param {string} tile */
  #isPlayable(tile) {
    const { choices, discards } = this.#play;
    if (!this.#isFree || !this.table.workspace.isHeld(tile)) return false;
    return choices.includes("give") ? tile !== this.#pouched : discards.includes(faceOf(tile));
  }

  #swipes() {
    const { table } = this.table.workspace.kept.position;
    const swipes = this.#isFree ? this.#play.swipes : [];
    return swipes.map(({ tile, at }) => ({ tile, at, wild: table[at[0]]?.[at[1]] }));
  }

  /**
   * @param {{tile: string, at: number[]}} swipe
   * @param {Meld} tiles
   */
  #swipe({ tile, at }, tiles) {
    this.table.workspace.selection = [...tiles];
    this.#send({ do: "swipe", tile, at }, null);
  }

  /** @param {Meld} tiles */
  #playTiles(tiles) {
    const { workspace, view } = this.table;
    const [tile = ""] = tiles;
    if (tiles.length > 1 || !this.#isPlayable(tile)) return toast(this.#whyUnplayable(tiles));
    workspace.selection = [tile];
    if (this.#play.mob) this.#send({ do: "give", tile: faceOf(tile) }, null);
    else
      this.#send(
        { do: "discard", tile: faceOf(tile), target: opponents(view)[0] },
        discardQuestion(tile, view, workspace.kept.position),
      );
  }

  /** @param {Meld} tiles */
  #whyUnplayable(tiles) {
    const { workspace, view } = this.table;
    const { choices, colour, top, turn } = this.#play;
    if (!choices.length) return gettext("It is %(name)s’s turn.", { name: seatName(view, turn) });
    if (workspace.isChanged)
      return gettext("A turn is a lay or a discard. Revert your lay to discard.");
    if (tiles.length > 1) return gettext("One tile at a time.");
    if (!choices.includes("lay")) return this.prompt(view);
    const values = { colour: COLOUR_NAMES[colour] ?? "", tile: nameOf(top) };
    return gettext("Discard a %(colour)s tile of yours, or one that matches the %(tile)s.", values);
  }

  /**
   * The call is read last, so that it can be made while a question is open.
   * @param {Move} move
   * @param {Question | null} question
   */
  async #send(move, question) {
    const answer = question ? await this.#chooser.ask(question) : {};
    if (answer) await this.table.move({ ...move, ...answer, call: this.#calling });
  }
}
