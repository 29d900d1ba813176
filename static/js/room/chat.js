/** The room's chat. Its one element moves between the lobby and the table. */

import { button, byId, closest, element, setChildren } from "../lib/dom.js";
import { faceElement } from "../lib/faces.js";
import { gettext, isolate } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { speak } from "../lib/notices.js";
import { sayFrom } from "../table/render/seats.js";
import { renderChatBox } from "./chat_box.js";
import { isMuted } from "./mutes.js";
import { wordsOf } from "./notice_words.js";

/** @import { RoomView } from "./messages.js" */
/** @import { People } from "./people.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {number | null} person
 * @property {string} name
 * @property {boolean} member
 * @property {string} [face]
 * @property {string} text
 * @property {string} [code] Of a line that nobody typed.
 * @property {Record<string, string>} [values]
 * @property {boolean} [news] The room's own, where any other without a person is a moderator's.
 */

const NEAR_END_PX = 12;

export class Chat {
  #session;
  #people;
  #box = byId("chat");
  /** @type {Map<string, HTMLElement>} Kept, so that a screen reader hears only what is new. */
  #rows = new Map();
  /** @type {number | null} */
  #newest = null;
  /** @type {ChatLine[]} */
  #lines = [];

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
    byId("chat-newest").addEventListener("click", () => {
      this.#scrollDown();
      byId("chat-scroll").focus();
    });
    byId("chat-scroll").addEventListener("scroll", () => {
      if (this.#isAtEnd) byId("chat-newest").hidden = true;
    });
  }

  get #isAtEnd() {
    const { scrollHeight, scrollTop, clientHeight } = byId("chat-scroll");
    return scrollHeight - scrollTop - clientHeight <= NEAR_END_PX;
  }

  get #isOpen() {
    return byId("table").hasAttribute("data-chatting");
  }

  /** @param {RoomView} room */
  render(room) {
    const home = byId(this.#session.match ? "table" : "lobby-chat");
    const hasMoved = this.#box.parentElement !== home;
    if (hasMoved) home.append(this.#box);
    const isReading = !hasMoved && !this.#isAtEnd;
    renderChatBox(this.#session);
    const lines = this.#kept(room, isReading).filter((line) => !isMuted(line.person));
    const fresh = lines.filter(({ id }) => id > (this.#newest ?? Infinity));
    this.#newest = Math.max(this.#newest ?? 0, room.chat.at(-1)?.id ?? 0);
    const height = byId("chat-scroll").scrollHeight;
    this.#draw(lines);
    const hasChanged = fresh.length > 0 || height !== byId("chat-scroll").scrollHeight;
    for (const line of fresh) this.#heard(line);
    const hasSpoken = fresh.some(({ person }) => person === this.#session.you?.person);
    // Only for a change, or a reader's first few pixels of scrolling would be undone.
    if (hasSpoken || (!isReading && (hasChanged || hasMoved))) this.#scrollDown();
    else if (fresh.length) byId("chat-newest").hidden = false;
  }

  /**
   * While someone reads, the old lines that the view has let go stay, unless one may be hidden.
   * @param {RoomView} room
   * @param {boolean} isReading
   */
  #kept(room, isReading) {
    const since = room.notices.filter(({ id }) => id > (this.#newest ?? 0));
    const mayKeep = isReading && !since.some(({ code }) => code?.startsWith("hid_"));
    const all = [...(mayKeep ? this.#lines : []), ...room.chat];
    this.#lines = [...new Map(all.map((line) => [line.id, line])).values()];
    return this.#lines.sort((one, other) => one.id - other.id);
  }

  /**
   * The first line in sight stays where it is, whatever comes or goes above it.
   * @param {ChatLine[]} lines
   */
  #draw(lines) {
    const scroller = byId("chat-scroll");
    const rows = new Map(
      lines.map((line) => {
        const key = JSON.stringify(line);
        return [key, this.#rows.get(key) ?? this.#row(line)];
      }),
    );
    const edge = scroller.getBoundingClientRect().top;
    const anchor = [...rows.values()].find(
      (row) => row.isConnected && row.getBoundingClientRect().bottom > edge,
    );
    const was = anchor?.getBoundingClientRect().top ?? 0;
    this.#rows = rows;
    setChildren(byId("messages"), [...rows.values()]);
    byId("chat-empty").hidden = lines.length > 0;
    scroller.hidden = lines.length === 0;
    const shift = (anchor?.getBoundingClientRect().top ?? 0) - was;
    if (shift) scroller.scrollTop += shift;
  }

  /** @param {ChatLine} line */
  #row(line) {
    if (line.news) return element("li", { class: "is-news" }, element("span", {}, wordsOf(line)));
    const isNotice = line.person === null;
    const author = { name: isNotice ? gettext("Moderator") : line.name, member: line.member };
    const flag = button(
      "⚑",
      () => this.#people.report(line.name, { message: line.id }, line.text),
      "flag",
    );
    const report = gettext("Report this message from %(name)s", { name: line.name });
    flag.setAttribute("aria-label", report);
    return element(
      "li",
      { class: isNotice && "is-notice" },
      !isNotice && faceElement(line.face),
      element("span", {}, ...named(author, "chat-author"), " ", element("bdi", {}, wordsOf(line))),
      !isNotice && line.person !== this.#session.you?.person && flag,
    );
  }

  /**
   * A message comes from its author's face. With the chat closed, it is also spoken.
   * @param {ChatLine} line
   */
  #heard(line) {
    const { match, room, you } = this.#session;
    if (!match || line.person === null) return;
    if (!this.#isOpen && line.person !== you?.person) {
      byId("open-chat").toggleAttribute("data-unread", true);
      speak(gettext("%(name)s says: %(text)s", { name: isolate(line.name), text: line.text }));
    }
    const seat = match.seats.findIndex(({ name }) => name === line.name);
    if (room?.players.some(({ person }) => person === line.person)) sayFrom(seat, line.text);
  }

  /** @param {boolean} open */
  #open(open) {
    const opener = byId("open-chat");
    byId("table").toggleAttribute("data-chatting", open);
    opener.setAttribute("aria-expanded", String(open));
    opener.removeAttribute("data-unread");
    // Not the text field: a phone's keyboard would come up over the table.
    (open ? byId("close-chat") : opener).focus();
    this.#scrollDown();
  }

  #scrollDown() {
    const scroller = byId("chat-scroll");
    scroller.scrollTop = scroller.scrollHeight;
    byId("chat-newest").hidden = true;
  }
}
