/** The pool: a heap of face-down tiles that shrinks as they are drawn, with its count. */

import { byId, element, setAttribute, setText } from "../../lib/dom.js";
import { ngettext } from "../../lib/i18n.js";

const MOST_SHOWN = 18;
const GOLDEN_ANGLE = 2.4;

/** @param {number} count */
export function renderPool(count) {
  setText(byId("pool-count"), String(count));
  const label = ngettext("%(count)s tile in the pool", "%(count)s tiles in the pool", count);
  setAttribute(byId("pool"), "aria-label", label);
  // The last few are there one for one.
  const shown = Math.min(count, Math.ceil(2 * Math.sqrt(count)), MOST_SHOWN);
  const heap = byId("heap");
  while (heap.childElementCount > shown) heap.firstElementChild?.remove();
  while (heap.childElementCount < shown) heap.prepend(strewn(heap.childElementCount));
}

/**
 * Tiles spiral out from the top of the heap, so it shrinks from its rim and the rest lie still.
 * @param {number} place
 */
function strewn(place) {
  const reach = Math.sqrt(place / MOST_SHOWN);
  const x = 0.72 * reach * Math.cos(place * GOLDEN_ANGLE);
  const y = 0.42 * reach * Math.sin(place * GOLDEN_ANGLE);
  const tile = element("span", { class: "tile-back" });
  tile.style.transform = `translate(${x}em, ${y}em) rotate(${((place * 67 + 50) % 130) - 65}deg)`;
  return tile;
}
