/** How many matches wait for the player: kept current, and shown on the installed app's icon. */

import { showBadge } from "./badge.js";
import { get } from "./requests.js";

const VISIBLE_MS = 15000;
const HIDDEN_MS = 60000;

/**
 * Ask now and then, and whenever the page is returned to. Returns a way to ask at once.
 * @param {string} url
 * @param {(answer: {count: number, html?: string}) => void} show
 */
export function followCount(url, show) {
  let [timer, asked] = [0, 0];
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, document.hidden ? HIDDEN_MS : VISIBLE_MS);
  };
  async function refresh() {
    const turn = ++asked;
    wait();
    const answer = await get(url);
    if (!answer || turn !== asked) return;
    showBadge(answer.count);
    show(answer);
  }
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  wait();
  return refresh;
}
