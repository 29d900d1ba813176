/** The room's chat. Its one element moves between the lobby and the table. */

import { button, byId, closest, element, setChildren } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { speak } from "../lib/notices.js";
import { isMuted } from "./mutes.js";

/** @import { RoomView } from "./messages.js" */
/** @import { People } from "./people.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{id: number, person: number | null, name: string, member: boolean, text: string}} ChatLine */

const SAID_MS = 4000;

export class Chat {
  #session;
  #people;
  #box = byId("chat");
  /** @type {Map<string, HTMLElement>} Kept, so that a screen reader hears only what is new. */
  #rows = new Map();
  /** @type {number | null} */
  #newest = null;

  /**
   * @param {Session} session
   * @param {People} people
   */
  constructor(session, people) {
    this.#session = session;
    this.#people = people;
    const field = byId("say-text", HTMLInputElement);
    byId("say").addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = field.value;
      field.value = "";
      // A refused message is given back, to be shortened or sent later.
      if (!(await session.command({ type: "say", text }))) field.value ||= text;
    });
    byId("reactions").addEventListener("click", ({ target }) => {
      const text = closest(target, "button")?.textContent;
      if (!text) return;
      session.command({ type: "say", text });
      // On a phone the chat is in the place of the buttons, which the player wants back.
      const hidesButtons = byId("confirm").offsetParent === null && !session.isWatching;
      if (this.#isOpen && hidesButtons) this.#open(false);
    });
    byId("open-chat").addEventListener("click", () => this.#open(!this.#isOpen));
    byId("close-chat").addEventListener("click", () => this.#open(false));
  }

  get #isOpen() {
    return byId("table").hasAttribute("data-chatting");
  }

  /** @param {RoomView} room */
  render(room) {
    const home = byId(this.#session.match ? "table" : "lobby-chat");
    if (this.#box.parentElement !== home) home.append(this.#box);
    const lines = room.chat.filter((line) => !isMuted(line.person));
    const rows = new Map(
      lines.map((line) => {
        const key = JSON.stringify(line);
        return [key, this.#rows.get(key) ?? this.#row(line)];
      }),
    );
    this.#rows = rows;
    setChildren(byId("messages"), [...rows.values()]);
    byId("chat-empty").hidden = lines.length > 0;
    const newest = room.chat.at(-1)?.id ?? 0;
    if (newest > (this.#newest ?? -1)) {
      for (const line of lines) if (line.id > (this.#newest ?? Infinity)) this.#heard(line);
      this.#newest = newest;
      this.#scrollDown();
    }
  }

  /** @param {ChatLine} line */
  #row(line) {
    const isNotice = line.person === null;
    const author = { name: isNotice ? gettext("Moderator") : line.name, member: line.member };
    const flag = button(
      "⚑",
      () => this.#people.report(line.name, { message: line.id }, line.text),
      "flag",
    );
    flag.ariaLabel = gettext("Report this message from %(name)s", { name: line.name });
    return element(
      "li",
      { class: isNotice && "is-notice" },
      element("span", {}, ...named(author, "chat-author"), " ", element("bdi", {}, line.text)),
      !isNotice && line.person !== this.#session.you?.person && flag,
    );
  }

  /**
   * With the chat closed, a message shows for a moment on its author's seat.
   * @param {ChatLine} line
   */
  #heard(line) {
    const { match, room, you } = this.#session;
    if (!match || this.#isOpen || line.person === null) return;
    if (line.person !== you?.person) {
      byId("open-chat").toggleAttribute("data-unread", true);
      speak(gettext("%(name)s says: %(text)s", { name: isolate(line.name), text: line.text }));
    }
    const seat = match.seats.findIndex(({ name }) => name === line.name);
    if (!room?.players.some(({ person }) => person === line.person)) return;
    const bubble = element("bdi", { class: "said", "aria-hidden": "true" }, line.text);
    document.querySelector(`[data-seat="${seat}"]`)?.append(bubble);
    setTimeout(() => bubble.remove(), SAID_MS);
  }

  /** @param {boolean} open */
  #open(open) {
    const opener = byId("open-chat");
    byId("table").toggleAttribute("data-chatting", open);
    opener.ariaExpanded = String(open);
    opener.removeAttribute("data-unread");
    // Not the text field: a phone's keyboard would come up over the table.
    (open ? byId("close-chat") : opener).focus();
    this.#scrollDown();
  }

  #scrollDown() {
    const scroller = byId("chat-scroll");
    scroller.scrollTop = scroller.scrollHeight;
  }
}
