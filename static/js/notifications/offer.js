/** Works notifications/offer.html, which shows only to someone who has not answered it. */

import { closest } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { PushSwitch } from "./switch.js";

const DECLINED = "push declined";

export function decline() {
  remember(DECLINED, true);
}

export class Offer {
  /** @param {HTMLElement} card */
  constructor(card) {
    this.card = card;
    this.switch = new PushSwitch(card);
    card.addEventListener("click", ({ target }) => {
      if (!closest(target, "[data-declines]")) return;
      decline();
      card.hidden = true;
    });
  }

  async isUnanswered() {
    const isOn = (await this.switch.show()) === "on";
    return !isOn && !recall(DECLINED) && !this.card.querySelector('[data-mail="on"]');
  }
}

for (const card of document.querySelectorAll(".push-offer")) {
  if (!(card instanceof HTMLElement)) continue;
  new Offer(card).isUnanswered().then((isDue) => (card.hidden = !isDue));
}
