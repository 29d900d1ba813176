/** The hint's card, and its marks. It lies over the far seats, where it hides no tile. */

import { button, byId, element, setAttribute, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { speak } from "../lib/notices.js";

/** @import { Display } from "../table/render/display.js" */
/** @import { Page } from "./pages.js" */

/** Resolves once the card's styles have arrived. */
export const styled = new Promise((resolve, reject) => {
  const href = new URL("../../css/hints.css", import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href });
  link.addEventListener("load", resolve);
  link.addEventListener("error", reject);
  document.head.append(link);
});

export class Card {
  #table;
  #title = element("strong");
  #text = element("span");
  #back;
  #next;
  #card;
  #said = "";

  /**
   * @param {Display} table
   * @param {Record<"back" | "next" | "close", () => void>} actions
   */
  constructor(table, { back, next, close }) {
    this.#table = table;
    this.#back = iconButton(gettext("Previous step"), "back", back, "P");
    this.#next = iconButton(gettext("Next step"), "next", next);
    this.#card = element(
      "section",
      { id: "hint-card", class: "hint-card", "aria-label": gettext("Hint") },
      this.#back,
      element("p", {}, this.#title, " ", this.#text),
      this.#next,
      iconButton(gettext("Close the hint"), "close", close, "Q"),
    );
    this.#card.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }

  /**
   * @param {Page} page
   * @param {{hasEarlier: boolean, hasMore: boolean, isAlone: boolean}} ways
   */
  show(page, { hasEarlier, hasMore, isAlone }) {
    // Straight after the controls, so that Tab reaches it soon from the Hint button.
    if (!this.#card.isConnected) byId("hint").closest("#table > *")?.after(this.#card);
    const text = page.sentences.filter(Boolean).join(" ");
    setText(this.#title, page.title);
    setText(this.#text, text);
    this.#back.hidden = this.#next.hidden = isAlone;
    // Not `disabled`, which would take the keyboard's focus away.
    setAttribute(this.#back, "aria-disabled", String(!hasEarlier));
    setAttribute(this.#next, "aria-disabled", String(!hasMore));
    const words = [page.title, text, page.unseen].filter(Boolean).join(" ");
    const isNew = words !== this.#said;
    if (isNew) speak((this.#said = words));
    this.#mark(page, isNew);
  }

  /** So that the page on show is spoken again. */
  repeat() {
    this.#said = "";
  }

  hide() {
    if (!this.#card.isConnected) return;
    if (this.#card.contains(document.activeElement)) byId("hint").focus();
    this.#card.remove();
    this.#mark(null, false);
    this.repeat();
  }

  /**
   * @param {Page | null} page
   * @param {boolean} isNew
   */
  #mark(page, isNew) {
    const { workspace, buttons } = this.#table;
    const { tiles = [], offered = [], within = [] } = page ?? {};
    workspace.hinted = tiles;
    byId("table").toggleAttribute("data-hinting", page !== null);
    // The board is drawn after this.
    queueMicrotask(() => {
      const shown = buttons.shown();
      for (const [tile, button] of shown) button.classList.toggle("is-offered", offered.includes(tile));
      const involved = within.map((tile) => shown.get(tile)?.closest(".meld"));
      for (const meld of byId("melds").children)
        meld.classList.toggle("is-involved", involved.includes(meld));
      if (isNew) for (const tile of [within[0], tiles[0]]) bringIntoSight(shown.get(tile ?? ""));
    });
  }
}

/**
 * On a crowded felt or rack. A tile may be in flight, so its meld says where it will lie.
 * @param {HTMLElement | undefined} tile
 */
function bringIntoSight(tile) {
  if (tile?.closest(".has-rail")) (tile.closest(".meld") ?? tile).scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} label
 * @param {string} kind
 * @param {() => void} action
 * @param {string} [key]
 */
function iconButton(label, kind, action, key) {
  const made = button("", action, `hint-button hint-${kind}`);
  setAttribute(made, "aria-label", label);
  setAttribute(made, "title", label);
  setAttribute(made, "aria-keyshortcuts", key);
  return made;
}
