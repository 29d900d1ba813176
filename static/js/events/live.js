/** Keeps a club night's page current. The server answers 204 until something has changed. */

import { byId } from "../lib/dom.js";
import { morph } from "./morph.js";

const POLL_MS = 2000;
const PATIENCE_MS = 10000;
const GONE = 404;

/**
 * @param {() => void} onChange
 * @returns {() => Promise<void>} Asks at once.
 */
export function follow(onChange) {
  const root = byId("event");
  let timer = 0;
  let latest = new AbortController();

  /** @param {AbortSignal} signal */
  async function update(signal) {
    const response = await fetch(`${root.dataset.live}?state=${root.dataset.state}`, { signal });
    // Asking again for a code that leads nowhere would count as guessing.
    if (response.status === GONE) location.reload();
    if (response.status === 200) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.getElementById("event");
      if (!fresh) return false;
      // Another account or role needs the whole page, with its tokens and its scripts' work.
      if (fresh.dataset.viewer !== root.dataset.viewer) location.reload();
      const linkBox = root.querySelector(".share");
      morph(root, fresh);
      // It moves down the page at the start, and a new one's buttons would do nothing.
      if (linkBox && !linkBox.isConnected) root.querySelector(".share")?.replaceWith(linkBox);
      onChange();
    }
    return response.ok;
  }

  async function refresh() {
    latest.abort();
    const mine = (latest = new AbortController());
    clearTimeout(timer);
    // Nobody is led to a table while they are away.
    if (document.hidden) return;
    timer = setTimeout(refresh, PATIENCE_MS);
    const isInTouch = await update(mine.signal).catch(() => false);
    if (mine !== latest) return;
    byId("event-offline").hidden = isInTouch;
    clearTimeout(timer);
    timer = setTimeout(refresh, POLL_MS);
  }

  timer = setTimeout(refresh, POLL_MS);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  return refresh;
}
