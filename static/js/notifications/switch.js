/** Works notifications/push_state.html, and whatever around it says `data-when` it shows. */

import { closest, setText } from "../lib/dom.js";
import { pushState, turnOff, turnOn } from "./subscription.js";

export class PushSwitch {
  #root;
  #isBusy = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const wish = closest(target, "[data-turns]")?.dataset.turns;
      if (wish) this.turn(wish === "on");
    });
  }

  async show() {
    const state = await pushState();
    const focused = document.activeElement;
    for (const part of this.#root.querySelectorAll("[data-when]")) {
      if (part instanceof HTMLElement) part.hidden = !part.dataset.when?.split(" ").includes(state);
    }
    if (this.#root.contains(focused) && focused?.closest("[hidden]")) {
      this.#part(".push-state").focus();
    }
    return state;
  }

  /** @param {boolean} on */
  async turn(on) {
    if (this.#isBusy) return null;
    this.#setBusy(true);
    const trouble = (await (on ? turnOn() : turnOff().catch(() => {}))) ?? "";
    this.#setBusy(false);
    setText(this.#part(".push-trouble"), trouble);
    return this.show();
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    for (const control of this.#root.querySelectorAll("[data-turns]")) {
      control.setAttribute("aria-disabled", `${isBusy}`);
    }
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}
