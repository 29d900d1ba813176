/** Rumbaroo's part of the table: discarding, swiping, the Mob and the call. */

import { closest } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { toast } from "../../lib/notices.js";
import { isHalted } from "../../room/session.js";
import { accepts } from "../../table/state/draft.js";
import { GamePart } from "../../table/game_part.js";
import { faceOf } from "../../table/state/tiles.js";
import { seatName } from "../../table/render/words.js";
import { actionOf, dressAction, explain, nameOf, whyIdle } from "./actions.js";
import { renderButtons } from "./buttons.js";
import { CallButton } from "./call.js";
import { Chooser } from "./chooser.js";
import { Dealer } from "./dealer.js";
import { journeysOf } from "./journeys.js";
import { describe } from "./lines.js";
import { momentOf } from "./moments.js";
import { renderPile, whatMatches } from "./pile.js";
import { opponents, playOf, turnOf } from "./play.js";
import { discardQuestion, freeActionQuestion, swipeQuestion } from "./questions.js";
import { Tag } from "./tags.js";
import { tipsFor } from "./tips.js";

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Move } from "../../room/session.js" */
/** @import { Meld } from "../../table/state/melds.js" */
/** @import { Display } from "../../table/render/display.js" */
/** @import { Spot } from "./play.js" */
/** @import { Question } from "./questions.js" */

export class Game extends GamePart {
  #dealer = new Dealer(
    (face, isHeld) => (isHeld && whyIdle(face, this.table.view)) || explain(face),
  );
  #chooser = new Chooser((isOpen) => {
    this.isAsking = isOpen;
    this.table.redraw();
  });
  #call = new CallButton(this.table);
  #pouchTag = new Tag("pouch-tag", gettext("pouch"));
  // Translators: A tag on the tile that is being passed on.
  #mobTag = new Tag("mob-tag", gettext("passing"));
  /** The point in a turn that the open question belongs to. */
  #stage = "";
  /** The tile just drawn, or picked for the Mob. */
  #singledOut = "";

  /** @param {Display} table */
  constructor(table) {
    super(table);
    const actions = {
      "play-tile": () => this.#playTiles(table.workspace.selection),
      "keep-tile": () => this.send({ do: "keep" }),
    };
    for (const [id, action] of Object.entries(actions))
      document.getElementById(id)?.addEventListener("click", action);
  }

  get #play() {
    return playOf(this.table.view);
  }

  /** A plan made while waiting is no draft. */
  get #hasDraft() {
    const { workspace } = this.table;
    return workspace.mayLay && workspace.isChanged;
  }

  /** Whether a move other than a lay can be made now. */
  get #isFree() {
    const { isSending, view } = this.table;
    return !isSending && !this.isAsking && !this.#hasDraft && !isHalted(view);
  }

  /** Of twins, either can stand for the pouched one. */
  get #pouched() {
    return this.#heldAs(this.#play.pouch).pop();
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
    const { croc, pool, choices } = playOf(view);
    if (croc && choices.length) {
      const count = Math.min(croc, pool);
      const label = count ? gettext("Take %(count)s", { count }) : gettext("End turn");
      return { do: "draw", label };
    }
    return super.drawing(view);
  }

  /** @override @param {MatchView} view @param {number} seat */
  badges(view, seat) {
    const { skips, pouched, called, turn } = playOf(view);
    const count = skips[seat] ?? 0;
    const owes = ngettext("will miss %(count)s turn", "will miss %(count)s turns", count);
    return [
      ...(count ? [{ icon: "hop", text: String(count), label: owes }] : []),
      ...(pouched[seat]
        ? [{ icon: "pouch", text: "", label: gettext("has a tile in their pouch") }]
        : []),
      ...(called && turn === seat
        ? [{ icon: "call", text: "!", label: gettext("has called “Rumbaroo!”") }]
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
    this.#dealer.report(lines, words, you);
  }

  /** @override @param {MatchView} view */
  isLoud(view) {
    return this.#call.isDue(view);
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
    const swipe = this.#swipes().find(
      ({ tile, wild }) => wild === under && tile === tiles.map(faceOf).join(),
    );
    if (!swipe) return false;
    const mayJoin = accepts(workspace.draft[swipe.at[0]] ?? [], tiles);
    // A last tile goes out by joining the meld, which beats any swipe.
    if (mayJoin && workspace.kept.position.hand.length === 1) return false;
    if (mayJoin) this.#swipeOrJoin(swipe, [...tiles]);
    else this.#swipe(swipe, tiles);
    return true;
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
    const { workspace, board, buttons } = this.table;
    const { drawn, picked, mob, croc, choices } = this.#play;
    const stage = [turnOf(view), drawn, mob, picked].join();
    if (stage !== this.#stage) {
      this.#stage = stage;
      const copies = this.#heldAs(drawn ?? picked).filter((tile) => tile !== this.#pouched);
      const chosen = picked && copies.find((tile) => workspace.selection.includes(tile));
      this.#singledOut = chosen || (copies.pop() ?? "");
      if (this.#singledOut) workspace.selection = [this.#singledOut];
      this.#chooser.cancel();
    }
    if (this.isAsking || board.carried.length) this.#dealer.say("");
    const [tile = "", ...more] = board.carried.length ? board.carried : workspace.selection;
    const mayPlay = !more.length && this.#isPlayable(tile);
    renderPile(view, this, mayPlay && !mob);
    this.#call.render(view);
    renderButtons({
      verb: mob ? "give" : croc > 0 && choices.length > 0 ? "snap" : "discard",
      // With the wrong tiles picked it can still be pressed, and then says why not.
      mayTry: Boolean(tile) && choices.length > 0 && this.#isFree,
      isNext: mayPlay && !this.isLoud(view),
      hasDrawn: Boolean(drawn),
      isFree: this.#isFree,
    });
    const pouched = this.#pouched;
    this.#pouchTag.pinTo(pouched ? buttons.get(pouched) : null);
    this.#mobTag.pinTo(picked && this.#singledOut ? buttons.get(this.#singledOut) : null);
  }

  /** @override @param {number} meld */
  meldActions(meld) {
    // With other tiles in hand, a tap that is meant to put them down must not swipe.
    const toLay = this.table.workspace.selection.filter((tile) => !actionOf(tile)).map(faceOf);
    return this.#swipes()
      .filter(({ tile, at }) => at[0] === meld && toLay.every((face) => face === tile))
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

  /** @param {string | null} face */
  #heldAs(face) {
    return this.table.workspace.kept.position.hand.filter((tile) => faceOf(tile) === face);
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

  /**
   * @param {{tile: string, at: Spot}} swipe
   * @param {Meld} tiles
   */
  async #swipeOrJoin(swipe, tiles) {
    const { workspace, redraw } = this.table;
    workspace.selection = [...tiles];
    const answer = await this.#chooser.ask(swipeQuestion(swipe.tile));
    if (answer === "swipe") this.#swipe(swipe, tiles);
    if (answer === "join")
      workspace.put(tiles, { to: "meld", meld: swipe.at[0], gap: swipe.at[1] });
    redraw();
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
    const { view } = this.table;
    const { choices, turn } = this.#play;
    if (!choices.length) return gettext("It is %(name)s’s turn.", { name: seatName(view, turn) });
    if (this.#hasDraft) return gettext("A turn is a lay or a discard. Revert your lay to discard.");
    if (tiles.length > 1) return gettext("One tile at a time.");
    if (!choices.includes("lay")) return this.prompt(view);
    return whatMatches(view);
  }

  /**
   * The move carries the call too, in case the one sent on its own was refused or is late.
   * @param {Move} move
   * @param {Question | null} question
   */
  async #send(move, question) {
    const answer = question ? await this.#chooser.ask(question) : {};
    if (answer) await this.table.move({ ...move, ...answer, call: this.#call.isPressed });
  }
}
