/** The card that says what to do and how it went. The felt makes room for it, so it hides no meld. */

import { button, byId, element, setAttribute, setText } from "../lib/dom.js";

/**
 * @typedef {{label: string, act?: () => void, href?: string, primary?: boolean}} Action
 * @typedef {{title: string, text?: string, tone?: "good" | "bad", actions?: Action[]}} Saying
 */

export class Coach {
  #card = byId("coach");

  /** @param {() => void} redraw */
  constructor(redraw) {
    new ResizeObserver(() => {
      byId("table").style.setProperty("--coach", `${this.#card.offsetHeight}px`);
      redraw();
    }).observe(this.#card);
  }

  /** @param {Saying} saying */
  say({ title, text = "", tone, actions = [] }) {
    const hadFocus = this.#card.contains(document.activeElement);
    const controls = actions.map(({ label, act = () => {}, href, primary }) => {
      const kind = primary ? "button small primary" : "button small";
      return href ? element("a", { class: kind, href }, label) : button(label, act, kind);
    });
    setText(byId("coach-title"), title);
    setText(byId("coach-text"), text);
    setAttribute(this.#card, "data-tone", tone);
    byId("coach-actions").replaceChildren(...controls);
    const next = tone && controls[actions.findIndex(({ primary }) => primary)];
    if (next) next.focus({ preventScroll: true });
    else if (hadFocus) this.#card.focus({ preventScroll: true });
  }
}
