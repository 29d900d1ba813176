/** Dragging tiles with a mouse, a finger or a pen. It knows pointers, and nothing of the rules. */

import { closest, element } from "../../lib/dom.js";

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} DragHandlers
 * @property {(tile: string) => void} hold A long press, which may go on to become a drag.
 * @property {(tile: string) => HTMLElement[]} lift Returns the tiles to carry; none refuses.
 * @property {(under: Element | null, at: Point, gripped: string) => void} drop Cancelled, it is over nothing.
 *
 * @typedef {object} Press
 * @property {number} pointer
 * @property {string} tile
 * @property {Point} from
 * @property {Point} at
 * @property {number} holdTimer
 * @property {HTMLElement | null} [scroller] The felt or the rack, if the pointer is over one.
 * @property {HTMLElement} [load] What follows the pointer, once this is a drag.
 */

const SLOP = 7;
const HOLD_MS = 450;
const FRAMES_TO_AIM = 4;
const EDGE = { reach: 28, speed: 7 };

/**
 * @param {HTMLElement} root
 * @param {DragHandlers} handlers
 */
export function enableDragging(root, handlers) {
  /** @type {Press | null} */
  let press = null;
  const ring = root.appendChild(element("div", { class: "ring" }));
  let ringStyle = "";
  hover(null);
  let swallowClick = false;

  root.addEventListener("pointerdown", (event) => {
    if (press) return;
    swallowClick = false;
    const tile = closest(event.target, "[data-tile]")?.dataset.tile;
    if (!tile || event.button !== 0) return;
    const from = { x: event.clientX, y: event.clientY };
    const holdTimer = setTimeout(() => {
      swallowClick = true;
      handlers.hold(tile);
    }, HOLD_MS);
    press = { pointer: event.pointerId, tile, from, at: from, holdTimer };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    press.at = { x: event.clientX, y: event.clientY };
    if (press.load || Math.hypot(press.at.x - press.from.x, press.at.y - press.from.y) < SLOP)
      return;
    clearTimeout(press.holdTimer);
    swallowClick = true;
    const tiles = handlers.lift(press.tile);
    if (!tiles.length) return void (press = null);
    press.load = makeLoad(tiles, press.tile, event.pointerType === "touch");
    document.body.append(press.load);
    follow(press);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.pointer) return;
    const { load, holdTimer, tile } = press;
    press = null;
    clearTimeout(holdTimer);
    if (!load) return;
    hover(null);
    const { clientX: x, clientY: y, type } = event;
    handlers.drop(type === "pointerup" ? document.elementFromPoint(x, y) : null, { x, y }, tile);
    load.remove();
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  root.addEventListener(
    "click",
    (event) => {
      // A click with no detail comes from a key, and follows no drag.
      if (swallowClick && event.detail) event.stopPropagation();
      swallowClick = false;
    },
    { capture: true },
  );
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());

  /**
   * Once a frame, however fast the pointer reports.
   * @param {Press} drag
   */
  function follow(drag, frame = 0) {
    if (drag !== press || !drag.load) return;
    const { x, y } = drag.at;
    // Finding and lighting the target costs far more than moving the load, so it is done less often.
    if (frame % FRAMES_TO_AIM === 0) {
      const under = document.elementFromPoint(x, y);
      drag.scroller = closest(under, ".scroller");
      hover(closest(under, "[data-drop], [data-meld]:not(.is-locked), [data-slot]"));
    }
    scrollNearEdge(drag.scroller ?? null, y);
    drag.load.style.transform = `translate(${x}px, ${y}px)`;
    requestAnimationFrame(() => follow(drag, frame + 1));
  }

  /**
   * The ring is a layer of its own, so that moving it repaints no tile.
   * @param {HTMLElement | null} target
   */
  function hover(target) {
    const box = target?.getBoundingClientRect();
    const style = box
      ? `width: ${box.width}px; height: ${box.height}px; transform: translate(${box.x}px, ${box.y}px)`
      : "opacity: 0";
    if (style !== ringStyle) ring.style.cssText = ringStyle = style;
  }
}

/**
 * @param {HTMLElement[]} tiles
 * @param {string} gripped
 * @param {boolean} byFinger A finger would hide the tiles, so they ride above it.
 */
function makeLoad(tiles, gripped, byFinger) {
  const load = element("div", { class: "load", "aria-hidden": "true" });
  const grip = tiles.findIndex((tile) => tile.dataset.tile === gripped);
  load.style.setProperty("--tile", `${Math.max(36, tiles[grip]?.offsetWidth ?? 0)}px`);
  load.style.setProperty("--grip", String(grip + 0.5));
  load.style.setProperty("--rise", byFinger ? "1" : "0.5");
  for (const tile of tiles) {
    const copy = /** @type {HTMLElement} */ (tile.cloneNode(true));
    copy.classList.remove("is-carried");
    for (const name of ["aria-pressed", "data-tile", "data-slot"]) copy.removeAttribute(name);
    copy.dataset.copyOf = tile.dataset.tile;
    load.append(copy);
  }
  return load;
}

/**
 * @param {HTMLElement | null} scroller
 * @param {number} y
 */
function scrollNearEdge(scroller, y) {
  if (!scroller || scroller.scrollHeight <= scroller.clientHeight) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  if (y < top + EDGE.reach) scroller.scrollTop -= EDGE.speed;
  else if (y > bottom - EDGE.reach) scroller.scrollTop += EDGE.speed;
}
