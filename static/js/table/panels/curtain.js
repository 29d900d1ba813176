/** When the results come: at once after a reload, but only after a look at a winning move just made. */

import { closest, element } from "../../lib/dom.js";
import { perform } from "../render/moments.js";
import { poses } from "../render/stage.js";
import { winnerOf } from "./results.js";
import { countUp } from "./standings.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { Stage } from "../render/stage.js" */

const LOOK_MS = 2300;
const CONFETTI = 44;
const PAINTS = ["#ffc933", "#ff6b5e", "#5fb4ff", "#6fe08f", "#fffaeb"];
const SKIPPING_KEYS = ["Escape", "Enter", " "];

export class Curtain {
  isWaiting = false;
  isPeeking = false;
  #card;
  #redraw;
  #timer = 0;
  /** @type {{round: string, scores: number[]} | null} The round that was last seen in play. */
  #watched = null;
  /** @type {number[] | null} The scores before results that are yet to be counted out. */
  #uncounted = null;

  /**
   * @param {HTMLElement} card
   * @param {() => void} redraw
   */
  constructor(card, redraw) {
    this.#card = card;
    this.#redraw = redraw;
    let beganOnCard = false;
    // A whole tap, and not its start, or its end would land on a button of the results.
    addEventListener(
      "click",
      (event) => {
        const isOnCard = closest(event.target, "#panel-card") !== null;
        if (event.detail <= 1) {
          beganOnCard = isOnCard;
          if (closest(event.target, "#table")) this.#stopWaiting();
        } else if (isOnCard && !beganOnCard) {
          // The second half of a double tap was meant for what the card has since covered.
          event.preventDefault();
          event.stopPropagation();
        }
      },
      { capture: true },
    );
    addEventListener("keydown", ({ key, repeat, target }) => {
      if (repeat || closest(target, "input, textarea, dialog")) return;
      if (key === "Escape" && this.isPeeking) this.peek(false);
      if (SKIPPING_KEYS.includes(key)) this.#stopWaiting();
    });
  }

  /** @param {boolean} isPeeking */
  peek = (isPeeking) => {
    this.isPeeking = isPeeking;
    this.#redraw();
  };

  /**
   * @param {MatchView} view
   * @param {boolean} hasResults
   */
  follow(view, hasResults) {
    const round = `${view.id} ${view.round.number}`;
    if (!hasResults) {
      clearTimeout(this.#timer);
      [this.isWaiting, this.isPeeking, this.#uncounted] = [false, false, null];
      this.#watched = { round, scores: view.seats.map(({ score }) => score) };
      return;
    }
    const watched = this.#watched;
    this.#watched = null;
    if (watched?.round !== round) return;
    this.#uncounted = watched.scores;
    if (!view.round.outcome) return;
    this.isWaiting = true;
    this.#timer = setTimeout(() => this.#stopWaiting(), LOOK_MS);
  }

  /**
   * The results are on the card. Count them out, if this is their first showing.
   * @param {MatchView} view
   */
  rise(view) {
    const before = this.#uncounted;
    this.#uncounted = null;
    if (!before) return;
    countUp(this.#card, view, before);
    const winner = winnerOf(view);
    if (view.status !== "finished" || winner === null) return;
    const start = view.round.outcome ? 1500 : 0;
    const act = (/** @type {Stage} */ stage) => celebrate(stage, this.#card);
    perform({ name: "celebration", start, feltBy: winner, act }, view.you);
  }

  #stopWaiting() {
    if (!this.isWaiting) return;
    clearTimeout(this.#timer);
    this.isWaiting = false;
    this.#redraw();
  }
}

/**
 * Confetti is shot from both lower corners, and flutters down.
 * @param {Stage} stage
 * @param {HTMLElement} card
 */
function celebrate(stage, card) {
  const [width, height] = [innerWidth, innerHeight];
  const champion = card.querySelector(".champion");
  const leap = ["none", "translateY(-14%) scale(1.2) rotate(-8deg)", "scale(1.1) rotate(6deg)", "none"];
  if (champion) stage.move(champion, leap, { duration: 800, easing: "ease-in-out" });
  for (let piece = 0; piece < CONFETTI; piece++) {
    const [reach, rise] = [0.1 + Math.random() * 0.75, 0.5 + Math.random() * 0.45];
    const path = poses(12, (share) => {
      const thrown = 1 - (1 - share) ** 5;
      const across = width * reach * thrown + Math.sin(share * 11 + piece) * 14;
      return {
        x: piece % 2 ? across : width - across,
        y: height * (1 - rise * thrown + 0.55 * share ** 2),
        turn: piece * 40 + share * 900 * (reach - 0.5),
        scale: stage.unit / 44,
        opacity: Math.min(1, 5 * (1 - share)),
      };
    });
    const confetti = element("span", { class: "confetti" });
    confetti.style.setProperty("--paint", PAINTS[piece % PAINTS.length] ?? "");
    stage.show(confetti, path, { duration: 1900 + Math.random() * 700, delay: piece * 7 });
  }
}
