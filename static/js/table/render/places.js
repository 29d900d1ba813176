/** Where things are on the screen, for whatever flies between them. */

import { byId } from "../../lib/dom.js";

/** @import { Stop } from "../game_part.js" */

/** @typedef {{x: number, y: number}} Point */

/** @type {Point | null} */
let vacated = null;

/** @param {DOMRect | undefined} box Of a tile that the latest move took off the felt. */
export function noteVacated(box) {
  vacated = box ? middleOf(box) : null;
}

/** Where the latest move took a tile from the felt, or else the felt's middle. */
export function vacatedPlace() {
  return vacated ?? middleOf(byId("felt"));
}

/**
 * The first of these that takes up room. The felt stands in for what a layout leaves out.
 * @param {string[]} selectors
 */
function shown(...selectors) {
  const found = selectors.map((selector) => document.querySelector(selector));
  return found.find((candidate) => candidate?.getClientRects().length) ?? byId("felt");
}

/** @param {number} seat */
export function faceAt(seat) {
  return shown(`.seat[data-seat="${seat}"] .face`, `.seat[data-seat="${seat}"]`, "#rack");
}

/**
 * What holds the tiles at `stop`.
 * @param {Stop} stop
 * @param {number} you
 */
export function holderAt(stop, you) {
  if (stop === "pile") return shown("#pile .tile", "#pile");
  if (typeof stop !== "number") return shown(`#${stop}`);
  if (stop === you) return shown("#rack");
  return shown(`.seat[data-seat="${stop}"] .seat-rack`, `.seat[data-seat="${stop}"]`);
}

/**
 * @param {Element | DOMRect} thing
 * @returns {Point}
 */
export function middleOf(thing) {
  const { x, y, width, height } = thing instanceof Element ? thing.getBoundingClientRect() : thing;
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A share of the way from one point to another, on a curve that bows to one side.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @param {number} [bow] As a share of the distance.
 * @returns {Point}
 */
export function along(from, to, share, bow = 0) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const aside = 4 * share * (1 - share) * bow;
  return { x: from.x + across * share + down * aside, y: from.y + down * share - across * aside };
}

/**
 * The nearest point that is at least this far from the screen's edges.
 * @param {Point} point
 * @param {number} across
 * @param {number} [down]
 * @returns {Point}
 */
export function onScreen({ x, y }, across, down = across) {
  return {
    x: Math.max(across, Math.min(innerWidth - across, x)),
    y: Math.max(down, Math.min(innerHeight - down, y)),
  };
}
