/** Where the keyboard is on the board. The felt and the rack are one tab stop each. */

import { byId, closest } from "../../lib/dom.js";

const STOPS = "[data-tile], .meld-handle, .meld-action, #new-meld";

/** @type {WeakMap<Element, HTMLElement>} */
const lastFocused = new WeakMap();

/** @param {HTMLElement} zone */
function stopsIn(zone) {
  const isLifting = byId("table").matches("[data-lifting][data-may-arrange]");
  const all = /** @type {HTMLElement[]} */ ([...zone.querySelectorAll(STOPS)]);
  // The handles and the place for a new meld show only while tiles are picked up.
  return all.filter((stop) =>
    stop.matches(".meld-handle, #new-meld") ? isLifting && !stop.closest(".is-locked") : true,
  );
}

const zones = () => [byId("felt"), byId("slots")];

/** Give each zone its one tab stop: where the focus last was, if that is still there. */
export function settleTabStops() {
  for (const zone of zones()) {
    const stops = stopsIn(zone);
    const entry = [document.activeElement, lastFocused.get(zone), stops[0]].find(
      (stop) => stop instanceof HTMLElement && stops.includes(stop),
    );
    if (entry instanceof HTMLElement) lastFocused.set(zone, entry);
    for (const stop of stops) {
      const index = stop === entry ? 0 : -1;
      if (stop.tabIndex !== index) stop.tabIndex = index;
    }
  }
}

/** Into the rack, or wherever else there is something to focus. */
export function focusBoard() {
  const zone = zones().reverse().find((zone) => stopsIn(zone).length);
  if (zone) lastFocused.get(zone)?.focus();
}

/**
 * Left and right go through the tiles in order; up and down go to the nearest in the next row.
 * @param {string} key
 */
export function moveFocus(key) {
  const current = closest(document.activeElement, STOPS);
  if (!current) return focusBoard();
  const stops = zones().flatMap(stopsIn);
  const place = stops.indexOf(current);
  const own = stops.filter((stop) => stop.closest(".scroller") === current.closest(".scroller"));
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const ways = {
    ArrowLeft: () => stops[place - 1],
    ArrowRight: () => stops[place + 1],
    ArrowUp: () => inNextRow(current, stops.slice(0, place).reverse()),
    ArrowDown: () => inNextRow(current, stops.slice(place + 1)),
    Home: () => own[0],
    End: () => own.at(-1),
  };
  ways[key]?.()?.focus();
}

/**
 * @param {HTMLElement} current
 * @param {HTMLElement[]} onward In order, away from `current`.
 */
function inNextRow(current, onward) {
  const box = (/** @type {HTMLElement} */ stop) => stop.getBoundingClientRect();
  const level = (/** @type {HTMLElement} */ a, /** @type {HTMLElement} */ b) =>
    a.closest(".scroller") === b.closest(".scroller") &&
    Math.abs(box(a).y - box(b).y) < box(a).height / 2;
  const first = onward.find((stop) => !level(stop, current));
  const across = (/** @type {HTMLElement} */ stop) => Math.abs(box(stop).x - box(current).x);
  return (
    first && onward.filter((stop) => level(stop, first)).sort((a, b) => across(a) - across(b))[0]
  );
}
