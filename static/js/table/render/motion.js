/** Makes tiles travel: each is drawn where it now is, and then flown in from where it was. */

import { byId, element } from "../../lib/dom.js";
import { tileElement } from "./tile_elements.js";

/** @import { Journey, Stop } from "../game_part.js" */
/** @import { Display } from "./display.js" */

const SLIDE = { duration: 220, easing: "ease-out" };
const FLIGHT = { duration: 480, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const STAGGER_MS = 45;
const MOST_STAGGERED = 14;

const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  /** @type {Journey[]} Those of the moves that the next drawing shows for the first time. */
  journeys = [];
  #table;
  #isDeal = false;
  #layer = byId("flights");

  /** @param {Display} table */
  constructor(table) {
    this.#table = table;
  }

  /** The next drawing shows a new rack, which comes from the pool. */
  deal() {
    this.#isDeal = true;
  }

  /** @param {() => void} draw */
  around(draw) {
    const [journeys, isDeal] = [this.journeys.splice(0), this.#isDeal];
    this.#isDeal = false;
    if (wantsStillness() || document.hidden) return draw();
    const { buttons, workspace, board } = this.#table;
    const before = new Map([...buttons.shown()].map(([tile, button]) => [tile, placeOf(button)]));
    // Dropped tiles settle from under the pointer.
    for (const copy of board.carried.length ? [] : document.querySelectorAll(".load .tile")) {
      if (copy instanceof HTMLElement) before.set(copy.dataset.copyOf ?? "", placeOf(copy));
    }
    draw();
    // Every place is read before any animation starts, so that the page is laid out only once.
    const after = [...buttons.shown()].map(([tile, button]) => ({
      tile,
      button,
      now: placeOf(button),
    }));
    const mine = this.#table.view.you;
    const incoming = journeys.filter(({ to }) => to === mine);
    const mover = journeys.find(({ to }) => to === "felt")?.from;
    let arrivals = 0;
    for (const { tile, button, now } of after) {
      const was = before.get(tile);
      if (was) {
        if (was.zone === now.zone) slide(button, was.box, now.box);
        else this.#fly(button, was.box, now.box, 0, SLIDE);
        continue;
      }
      const origin = workspace.isHeld(tile)
        ? (incoming.shift()?.from ?? (isDeal && "pool"))
        : mover;
      if (origin === undefined || origin === false) continue;
      this.#fly(button, this.#boxOf(origin), now.box, arrivals++, FLIGHT);
    }
    journeys
      .filter(({ to }) => to !== mine && to !== "felt")
      .slice(0, MOST_STAGGERED)
      .forEach((journey, order) => this.#pass(journey, order));
  }

  /**
   * A copy flies, above everything, since the felt and the rack clip what is in them.
   * @param {HTMLElement} tile
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {number} order
   * @param {typeof SLIDE} timing
   */
  #fly(tile, from, to, order, timing) {
    const copy = element(
      "span",
      { class: tile.className },
      ...[...tile.childNodes].map((child) => child.cloneNode(true)),
    );
    for (const name of ["colour", "action", "countsAs"])
      if (tile.dataset[name]) copy.dataset[name] = tile.dataset[name];
    const delay = Math.min(order, MOST_STAGGERED) * STAGGER_MS;
    tile.animate({ opacity: [0, 0] }, timing.duration + delay);
    this.#launch(copy, from, to, { ...timing, delay });
  }

  /**
   * A tile that goes where it has no element of its own: to the pile, or to another player.
   * @param {Journey} journey
   * @param {number} order
   */
  #pass({ from, to, face }, order) {
    const copy = face
      ? tileElement("span", face, this.#table.game)
      : element("span", { class: "tile" });
    delete copy.dataset.face;
    this.#launch(copy, this.#boxOf(from), this.#boxOf(to), {
      ...FLIGHT,
      delay: order * 3 * STAGGER_MS,
    });
  }

  /**
   * @param {HTMLElement} copy
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {KeyframeAnimationOptions} timing
   */
  #launch(copy, from, to, timing) {
    copy.style.cssText = `--tile: ${to.width}px; left: ${to.x}px; top: ${to.y}px`;
    this.#layer.append(copy);
    const flight = copy.animate({ transform: [offset(from, to), "none"], opacity: [1, 1] }, timing);
    flight.onfinish = flight.oncancel = () => copy.remove();
  }

  /**
   * A tile-sized box in the middle of `stop`.
   * @param {Stop} stop
   */
  #boxOf(stop) {
    const seat = stop === this.#table.view.you ? "#rack" : `[data-seat="${stop}"]`;
    const found = document.querySelector(
      typeof stop === "number" ? seat : `#${stop} > .tile, #${stop}:not(:has(> .tile))`,
    );
    const box = (found ?? byId("felt")).getBoundingClientRect();
    const { width, height } = byId("pool").getBoundingClientRect();
    return new DOMRect(
      box.x + (box.width - width) / 2,
      box.y + (box.height - height) / 2,
      width,
      height,
    );
  }
}

/** @param {HTMLElement} tile */
function placeOf(tile) {
  return { box: tile.getBoundingClientRect(), zone: tile.closest(".scroller") };
}

/**
 * @param {HTMLElement} tile
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function slide(tile, from, to) {
  const distance = Math.hypot(from.x - to.x, from.y - to.y) + Math.abs(from.width - to.width);
  if (distance > 6) tile.animate({ transform: [offset(from, to), "none"] }, SLIDE);
}

/**
 * The transform that puts something at `to` back at `from`.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function offset(from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
}
