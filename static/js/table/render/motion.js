/** Makes tiles travel: each is drawn where it now is, and then flown in from where it was. */

import { byId, element } from "../../lib/dom.js";
import { wantsStillness } from "../../lib/preferences.js";
import { along, holderAt, middleOf, noteVacated } from "./places.js";
import { animate } from "./stage.js";
import { tileElement } from "./tile_elements.js";

/** @import { Journey, Stop } from "../game_part.js" */
/** @import { Display } from "./display.js" */

/**
 * @typedef {Journey & {wait?: number}} Trip It may wait some milliseconds for its cue in a moment.
 * @typedef {{box: DOMRect, zone: Element | null, face: string | undefined}} Place
 * @typedef {{duration: number, easing: string, bow: number, delay?: number}} Manner
 */

const SLIDE = { duration: 220, easing: "ease-out", bow: 0 };
const FLIGHT = { duration: 460, easing: "cubic-bezier(0.3, 0, 0.3, 1)", bow: 0.12 };
const STAGGER_MS = 45;
const MOST_STAGGERED = 14;
const CURVE_STEPS = 8;
/** A tile is this wide as it leaves or joins another player's small rack. */
const SMALL_PX = 16;
const HEIGHT_TO_WIDTH = 1.36;
/** Until it lands, a tile shows faintly in its place, where it can already be tapped. */
const AWAITED_OPACITY = 0.2;

/** @type {WeakSet<DOMRect>} Those in which a tile really lay. */
const seenBoxes = new WeakSet();

export class Motion {
  /** @type {Trip[]} Those of the moves that the next drawing shows for the first time. */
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
    const { buttons, workspace, board, view } = this.#table;
    const [journeys, isDeal] = [this.journeys.splice(0), this.#isDeal && !view.round.outcome];
    this.#isDeal = false;
    if (wantsStillness() || document.hidden) return draw();
    const before = new Map([...buttons.shown()].map(([tile, button]) => [tile, placeOf(button)]));
    // Dropped tiles settle from under the pointer.
    for (const copy of board.carried.length ? [] : document.querySelectorAll(".load .tile")) {
      if (copy instanceof HTMLElement) before.set(copy.dataset.copyOf ?? "", placeOf(copy));
    }
    draw();
    const shown = buttons.shown();
    const gone = [...before].filter(([tile]) => !shown.has(tile)).map(([, place]) => place);
    const taken = journeys.find(({ from }) => from === "felt");
    const lifted = [...before].find(
      ([tile, was]) =>
        was.zone?.id === "felt" && was.face === taken?.face && !shown.get(tile)?.closest("#felt"),
    );
    if (journeys.length) noteVacated(lifted?.[1].box);
    const incoming = journeys.filter(({ to }) => to === view.you);
    const laying = journeys.filter(({ to }) => to === "felt");
    /** @type {(() => void)[]} Started once every place is read, so that the page is laid out once. */
    const starts = [];
    let arrivals = 0;
    for (const [tile, button] of shown) {
      const [was, now] = [before.get(tile), placeOf(button)];
      if (was) {
        const manner = tile === lifted?.[0] ? { ...FLIGHT, delay: taken?.wait ?? 0 } : SLIDE;
        if (was.zone === now.zone) starts.push(() => slide(button, was.box, now.box));
        else starts.push(() => this.#land(button, was.box, now.box, manner));
        continue;
      }
      /** @type {Trip | undefined} */
      const trip = workspace.isHeld(tile)
        ? (claim(incoming, now.face) ?? (isDeal ? { from: "pool", to: view.you } : undefined))
        : (laying.find(({ face }) => face === now.face) ?? laying[0]);
      if (!trip) continue;
      const from = this.#origin(trip, gone);
      const delay = (trip.wait ?? 0) + Math.min(arrivals++, MOST_STAGGERED) * STAGGER_MS;
      starts.push(() => this.#land(button, from, now.box, { ...FLIGHT, delay }));
    }
    journeys
      .filter(({ to }) => to !== view.you && to !== "felt")
      .slice(-MOST_STAGGERED)
      .forEach((trip, order) => {
        const [from, to] = [this.#origin(trip, gone), this.#boxOf(trip.to)];
        const delay = (trip.wait ?? 0) + order * 2 * STAGGER_MS;
        starts.push(() => this.#pass(trip, from, to, { ...FLIGHT, delay }));
      });
    for (const start of starts) start();
  }

  /**
   * A copy flies, above everything, since the felt and the rack clip what is in them.
   * @param {HTMLElement} tile
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {Manner} manner
   */
  #land(tile, from, to, manner) {
    const copy = element(
      "span",
      { class: tile.className },
      ...[...tile.childNodes].map((child) => child.cloneNode(true)),
    );
    for (const name of ["colour", "action", "countsAs"])
      if (tile.dataset[name]) copy.dataset[name] = tile.dataset[name];
    const duration = manner.duration + (manner.delay ?? 0);
    animate(tile, { opacity: [AWAITED_OPACITY, AWAITED_OPACITY] }, { duration });
    this.#launch(copy, from, to, manner);
  }

  /**
   * A tile that goes where it has no element of its own: to the pile, or to another player.
   * @param {Trip} trip
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {Manner} manner
   */
  #pass({ face }, from, to, manner) {
    const copy = face
      ? tileElement("span", face, this.#table.game)
      : element("span", { class: "tile-back" });
    delete copy.dataset.face;
    this.#launch(copy, from, to, manner);
  }

  /**
   * @param {HTMLElement} copy
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {Manner} manner
   */
  #launch(copy, from, to, { bow, ...timing }) {
    // Between two small racks a tile rises to a size at which it can be read.
    const width = Math.max(from.width, to.width, bow ? travellingWidth() : 1);
    const [start, end] = [middleOf(from), middleOf(to)];
    const transform = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const share = step / CURVE_STEPS;
      const lift = bow ? Math.sin(Math.PI * share) : 0;
      const level = (from.width + (to.width - from.width) * share) / width;
      const { x, y } = along(start, end, share, bow);
      const bearing = `rotate(${lift * 9}deg) scale(${level + (1.12 - level) * lift})`;
      return `translate(${x}px, ${y}px) translate(-50%, -50%) ${bearing}`;
    });
    copy.style.setProperty("--tile", `${width}px`);
    this.#layer.append(copy);
    // One that was in sight stays there until it sets off.
    const fill = seenBoxes.has(from) ? "backwards" : "none";
    animate(copy, { transform, opacity: [1, 1] }, { ...timing, fill }, () => copy.remove());
  }

  /**
   * A tile that could be seen leaves from exactly where it lay.
   * @param {Trip} trip
   * @param {Place[]} gone
   */
  #origin({ from, face }, gone) {
    const within = from === "felt" ? "#felt" : from === this.#table.view.you ? "#rack" : null;
    const seen = within && gone.find((was) => was.face === face && was.zone?.closest(within));
    return seen ? seen.box : this.#boxOf(from);
  }

  /**
   * A tile-sized box in the middle of `stop`.
   * @param {Stop} stop
   */
  #boxOf(stop) {
    const { you } = this.#table.view;
    const holder = holderAt(stop, you);
    if (holder.matches(".tile")) return holder.getBoundingClientRect();
    const { x, y } = middleOf(holder);
    const width = typeof stop === "number" && stop !== you ? SMALL_PX : travellingWidth() * 0.8;
    const height = width * HEIGHT_TO_WIDTH;
    return new DOMRect(x - width / 2, y - height / 2, width, height);
  }
}

function travellingWidth() {
  return Math.max(34, Math.min(52, Math.min(innerWidth, innerHeight) / 14));
}

/**
 * Take out the trip of a tile with this face, or else the first.
 * @param {Trip[]} trips
 * @param {string | undefined} face
 */
function claim(trips, face) {
  const place = trips.findIndex((trip) => trip.face === face);
  return trips.splice(Math.max(place, 0), 1)[0];
}

/**
 * @param {HTMLElement} tile
 * @returns {Place}
 */
function placeOf(tile) {
  const box = tile.getBoundingClientRect();
  seenBoxes.add(box);
  return { box, zone: tile.closest("#felt, #rack"), face: tile.dataset.face };
}

/**
 * No tap cuts a slide short, which would move the tile from under the finger.
 * @param {HTMLElement} tile
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function slide(tile, from, to) {
  const [start, end] = [middleOf(from), middleOf(to)];
  const [x, y] = [start.x - end.x, start.y - end.y];
  if (Math.hypot(x, y) + Math.abs(from.width - to.width) <= 6 || !to.width) return;
  const back = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  tile.animate({ transform: [back, "none"] }, { duration: SLIDE.duration, easing: SLIDE.easing });
}
