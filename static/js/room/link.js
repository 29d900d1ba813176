/** The room's link, wherever the page shows or uses it. It can be replaced with no reload. */

import { byId } from "../lib/dom.js";

const RETRY_MS = 3000;
const DRAWN_BY_SERVER = ".share-qr, .room-code strong, #invite-title";

export class RoomLink {
  socketUrl = new URL(location.origin.replace(/^http/, "ws"));
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.socketUrl.pathname = `/ws/r/${code}/`;
  }

  /**
   * @param {string} code
   * @param {boolean} isHost The host is shown a new link, to send it on.
   */
  follow(code, isHost) {
    if (code === this.#code) return;
    const former = this.#code;
    this.#code = byId("room").dataset.code = code;
    this.socketUrl.pathname = `/ws/r/${code}/`;
    history.replaceState(null, "", `/r/${code}/`);
    for (const name of ["href", "value", "action"]) {
      for (const node of document.querySelectorAll(`[${name}*="${former}"]`)) {
        node.setAttribute(name, node.getAttribute(name)?.replaceAll(former, code) ?? "");
      }
    }
    this.#redraw();
    if (!isHost) return;
    if (document.body.dataset.screen === "table") byId("invite", HTMLDialogElement).showModal();
    else byId("lobby").querySelector("input")?.focus();
  }

  async #redraw() {
    const code = this.#code;
    const shown = [...document.querySelectorAll(DRAWN_BY_SERVER)];
    const text = await fetch(`/r/${code}/`)
      .then((response) => response.text())
      .catch(() => "");
    if (code !== this.#code) return;
    const page = new DOMParser().parseFromString(text, "text/html");
    const fresh = page.querySelectorAll(DRAWN_BY_SERVER);
    if (fresh.length !== shown.length) setTimeout(() => this.#redraw(), RETRY_MS);
    else for (const [index, node] of fresh.entries()) shown[index]?.replaceWith(node);
  }
}
