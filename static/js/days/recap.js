/** Plays past moves on the table, with a bar to pause, step and skip. A round's result waits. */

import { button, byId, closest, element, setText, stepOfArrow } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { speak } from "../lib/notices.js";

/** @import { Step } from "./frames.js" */

const FIRST_MS = 1100;
const MOVE_MS = 1100;
/** A longer move takes longer to read. */
const LETTER_MS = 18;
const LONGEST_MS = 4000;
/** Less than this overflows when only the letters' tails do. */
const CLIPPED_PX = 6;

export class Recap {
  #steps;
  #place;
  #isCut;
  #show;
  #end;
  #timer = 0;
  #isPlaying = true;
  #listening = new AbortController();
  #back = button(gettext("Back"), () => this.#step(-1));
  #toggle = button("", () => this.#setPlaying(!this.#isPlaying));
  #skip = button(gettext("Skip"), () => this.#skipAhead(), "button primary");
  /** The move's words, where the line of news has no room for them all. */
  #caption = element("p", { class: "note recap-caption", "aria-hidden": "true", hidden: true });
  #bar = element(
    "div",
    { id: "recap", class: "recap", role: "group", "aria-label": gettext("Since you last looked") },
    this.#back,
    this.#toggle,
    button(gettext("Next"), () => this.#step(1)),
    this.#skip,
  );

  /**
   * @param {Step[]} steps
   * @param {{place: number, isCut: boolean, show: () => void, end: () => void}} options
   */
  constructor(steps, { place, isCut, show, end }) {
    this.#steps = steps;
    this.#place = place;
    this.#isCut = isCut;
    this.#show = show;
    this.#end = end;
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#press(event), { capture: true, signal });
    document.addEventListener("visibilitychange", () => this.#goTo(this.#place), { signal });
    byId("table").append(this.#bar);
    byId("floats").append(this.#caption);
    byId("table").toggleAttribute("data-recap", true);
  }

  get view() {
    return /** @type {Step} */ (this.#steps[this.#place]).view;
  }

  /** A result has been seen only once it is put away. */
  get seenVersion() {
    return this.view.version - (this.view.round.outcome ? 1 : 0);
  }

  start() {
    if (this.#place === 0) speak(gettext("Here is what happened since you last looked."));
    if (this.#isCut) speak(gettext("Only the latest moves are shown."));
    this.#goTo(this.#place);
    if (document.activeElement === document.body) this.#skip.focus({ preventScroll: true });
  }

  /** From a round's result. */
  onward() {
    if (!this.view.round.outcome) return;
    this.#isPlaying = true;
    this.#goTo(this.#place + 1);
  }

  /** What it says in place of whose turn it is. */
  render() {
    const moves = (/** @type {Step[]} */ steps) => steps.filter(({ isMove }) => isMove).length;
    const values = { place: moves(this.#steps.slice(0, this.#place + 1)), count: moves(this.#steps) };
    const progress = this.#isCut
      ? gettext("Move %(place)s of the last %(count)s", values)
      : gettext("Move %(place)s of %(count)s", values);
    const isOver = Boolean(this.view.round.outcome);
    setText(byId("whose-turn"), isOver ? gettext("Round over") : gettext("Recap"));
    setText(byId("prompt"), values.place ? progress : gettext("Since you last looked"));
    byId("table").removeAttribute("data-my-turn");
    setText(this.#toggle, this.#isPlaying ? gettext("Pause") : pgettext("replay", "Play"));
    this.#back.setAttribute("aria-disabled", String(this.#place === 0));
    this.#bar.hidden = !byId("panel").hidden;
    const { textContent, scrollHeight, clientHeight } = byId("news");
    setText(this.#caption, textContent ?? "");
    this.#caption.hidden = this.#bar.hidden || scrollHeight < clientHeight + CLIPPED_PX;
  }

  close() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#bar.remove();
    this.#caption.remove();
    byId("table").removeAttribute("data-recap");
  }

  /** @param {number} place */
  #goTo(place) {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    if (place >= this.#steps.length) return this.#end();
    this.#place = Math.max(place, 0);
    this.#show();
    if (!this.#isPlaying || this.view.round.outcome) return;
    const reading = MOVE_MS + LETTER_MS * (byId("news").textContent ?? "").length;
    const wait = this.#steps[this.#place]?.isMove ? Math.min(reading, LONGEST_MS) : FIRST_MS;
    this.#timer = setTimeout(() => this.#goTo(this.#place + 1), wait);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#goTo(this.#place + (isPlaying && !this.view.round.outcome ? 1 : 0));
  }

  /** @param {1 | -1} by */
  #step(by) {
    if (by > 0 && this.view.round.outcome) return;
    this.#isPlaying = false;
    this.#goTo(this.#place + by);
    if (by < 0) speak(byId("news").textContent ?? "");
  }

  /** As far as the next result, or else to the end, by way of the last move for the log's sake. */
  #skipAhead() {
    const result = this.#steps.findIndex(({ view }, n) => n >= this.#place && view.round.outcome);
    this.#goTo(result < 0 ? this.#steps.length - 1 : result);
    if (result < 0) this.#goTo(this.#steps.length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || this.#bar.hidden || closest(target, "dialog, #chat")) return;
    const step = stepOfArrow(key);
    if (key === "Escape") this.#skipAhead();
    else if (step) this.#step(step);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
