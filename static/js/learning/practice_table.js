/** The real table for one seat, whose moves the server judges at the page's own address. */

import { byId } from "../lib/dom.js";
import { reviewQuestions } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { Controls } from "../table/input/controls.js";
import { enableGestures } from "../table/input/gestures.js";
import { enableKeyboard } from "../table/input/keyboard.js";
import { Hands } from "../table/input/pick_and_put.js";
import { Hints } from "../table/panels/hints.js";
import { Display, SIDEWAYS_RACK_SHARE, isSideways } from "../table/render/display.js";
import { faceOf } from "../table/state/tiles.js";
import { Workspace } from "../table/state/workspace.js";
import { roomlessView } from "../replay/roomless_view.js";
import { Coach } from "./coach.js";
import { post } from "./requests.js";

/** @import { Advice, MatchView, Round } from "../room/messages.js" */
/** @import { Move } from "../room/session.js" */
/** @import { GamePart } from "../table/game_part.js" */

/**
 * @typedef {object} Exercise
 * @property {string} key
 * @property {string} game
 * @property {string} family
 * @property {MatchView["rules"]} rules
 * @property {number} you
 * @property {{name: string, face: string, rival: string | null}[]} seats
 * @property {Round} round
 *
 * @typedef {object} Teacher
 * @property {(verdict: any) => void} onVerdict
 * @property {() => Promise<Advice | null>} [advise]
 */

const RACK_SHARE = 0.19;
/** One for all exercises, so that storage does not grow with each that is opened. */
const DRAFT = "workspace:practice";

class PracticeTable extends Display {
  /** @type {Move[]} */
  #moves = [];
  #isSending = false;
  #tries = 0;
  #exercise;
  #teacher;
  #controls = new Controls(this);
  #hints;
  /** @type {string[]} The faces to mark on the rack. */
  pointsAt = [];
  coach = new Coach(this.redraw);

  /**
   * @param {typeof GamePart} Game
   * @param {Exercise} exercise
   * @param {Teacher} teacher
   */
  constructor(Game, exercise, teacher) {
    const { key, tries = 0, kept = null } = recall(DRAFT) ?? {};
    super(Game, new Workspace(key === exercise.key ? kept : null));
    this.#tries = key === exercise.key ? tries : 0;
    this.#exercise = exercise;
    this.#teacher = teacher;
    this.offersHints = Boolean(teacher.advise);
    this.#hints = new Hints(this, async () => (await teacher.advise?.()) ?? null);
    const hands = new Hands(this);
    enableGestures(this, hands);
    enableKeyboard(this, hands);
    this.workspace.allowPlans(false);
    byId("floats").prepend(byId("toast"));
  }

  /** @override */
  get isSending() {
    return this.#isSending;
  }

  /** @param {Round} [round] The start, which is set out afresh. */
  restart(round) {
    this.#tries++;
    this.begin(round);
  }

  /** @param {Round} [round] A later turn of the same hand, from which to start from now on. */
  begin(round = this.#exercise.round) {
    this.#exercise.round = round;
    this.#moves = [];
    this.#show(round, false);
  }

  /** @override @param {Move} move */
  async move(move) {
    if (this.#isSending) return;
    const [moves, shown] = [[...this.#moves, move], this.view];
    this.#isSending = true;
    this.redraw();
    const answer = await post(location.href, { moves });
    this.#isSending = false;
    if (!answer || shown !== this.view) return this.redraw();
    this.#moves = moves;
    this.#show(answer.round, answer.is_over);
    if (answer.verdict) this.#teacher.onVerdict(answer.verdict);
  }

  /** @override @param {MatchView} view */
  render(view) {
    super.render(view);
    const faces = view.status === "playing" ? this.pointsAt : [];
    for (const [tile, button] of this.buttons.shown())
      button.classList.toggle("is-pointed-at", faces.includes(faceOf(tile)));
  }

  /** @override @param {MatchView} view */
  surround(view) {
    this.board.rackShare = isSideways() ? SIDEWAYS_RACK_SHARE : RACK_SHARE;
    this.#hints.render(view);
    this.#controls.render(view, { hint: this.#hints.note, watched: "" });
    reviewQuestions(view.id);
    // A reload starts the turn again, so only a draft of its first move still fits.
    const draft = { key: this.#exercise.key, tries: this.#tries, kept: this.workspace.kept };
    remember(DRAFT, this.#moves.length ? null : draft);
  }

  /**
   * @param {Round} round
   * @param {boolean} isOver
   */
  #show(round, isOver) {
    const { key, game, family, rules, you, seats } = this.#exercise;
    const sitters = seats.map((seat) => ({ ...seat, score: 0, member: false }));
    this.render({
      ...roomlessView(`${key} ${this.#tries}`, you, sitters, round),
      game,
      family,
      rules,
      hints: this.offersHints,
      status: isOver ? "practised" : "playing",
      held: isOver,
    });
  }
}

/** @param {Teacher} teacher */
export async function openPractice(teacher) {
  /** @type {Exercise} */
  const exercise = JSON.parse(byId("exercise").textContent ?? "");
  const { Game } = await import(`../games/${exercise.family}/game.js`);
  document.body.dataset.screen = "table";
  const table = new PracticeTable(Game, exercise, teacher);
  table.begin();
  return table;
}
