/** Brings part of a page up to date in place, so that focus, typing and open folds are kept. */

import { setAttribute } from "../lib/dom.js";

/** What they hold is the reader's, or another script's. */
const LEFT_ALONE = "input, .share";
const READERS_ATTRIBUTES = ["open", "tabindex"];

/** @param {Node} node */
function keyOf(node) {
  const id = node instanceof HTMLOptionElement ? node.value : node instanceof Element && node.id;
  return `${node.nodeName} ${id || ""}`;
}

/**
 * A control needs an id, or it could turn into another one under somebody's finger.
 * @param {Element} shown
 * @param {Element} fresh Is used up.
 */
export function morph(shown, fresh) {
  if (shown.matches(LEFT_ALONE)) return;
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (!READERS_ATTRIBUTES.includes(name)) setAttribute(shown, name, fresh.getAttribute(name));
  }
  const unused = [...shown.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const key = keyOf(child);
    const place = unused.findIndex((old) => keyOf(old) === key);
    const [old] = place < 0 ? [] : unused.splice(place, 1);
    if (old instanceof Element && child instanceof Element) morph(old, child);
    else if (old && old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
    return old ?? child;
  });
  for (const old of unused) old.remove();
  // Moving the child that has the focus would lose it, so the others move round that one.
  /** @type {ChildNode | null} */
  let next = null;
  for (const child of children.reverse()) {
    const isPlaced = child.parentNode === shown && child.nextSibling === next;
    if (!isPlaced && !child.contains(document.activeElement)) shown.insertBefore(child, next);
    next = child;
  }
}
