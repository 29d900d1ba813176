/** Buttons that scroll a crowded felt or rack, since a finger on a tile drags the tile. */

import { closest } from "../../lib/dom.js";

/** @param {HTMLElement} root */
export function enableScrollButtons(root) {
  root.addEventListener("click", ({ target }) => {
    const way = Number(closest(target, "[data-scroll]")?.dataset.scroll);
    const scroller = closest(target, ".has-rail")?.querySelector(".scroller");
    if (way && scroller)
      scroller.scrollBy({ top: way * scroller.clientHeight * 0.6, behavior: "auto" });
  });
  root.addEventListener(
    "scroll",
    ({ target }) => target instanceof HTMLElement && markEnds(target),
    true,
  );
}

/**
 * @param {HTMLElement} scroller
 * @param {boolean} overflows
 */
export function showRail(scroller, overflows) {
  scroller.parentElement?.classList.toggle("has-rail", overflows);
  if (overflows) markEnds(scroller);
}

/** @param {HTMLElement} scroller */
function markEnds({ parentElement, scrollTop, scrollHeight, clientHeight }) {
  parentElement?.toggleAttribute("data-more-above", scrollTop > 1);
  parentElement?.toggleAttribute("data-more-below", scrollTop + clientHeight < scrollHeight - 1);
}
