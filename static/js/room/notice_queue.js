/** Which notice is on show. There is never more than one, and the chat keeps them all. */

/** @import { ChatLine } from "./chat.js" */
/** @import { Session } from "./session.js" */

const PASSING_MS = 6000;
const PASSING = ["resumed", "expelled", "hid_message", "hid_messages", "renamed", "muted", "unmuted"];

/**
 * Whether it goes by itself. What a moderator or an organiser wrote waits to be read.
 * @param {ChatLine} notice
 */
const isPassing = ({ news, code = "" }) => (news ? code !== "announced" : PASSING.includes(code));

export class NoticeQueue {
  /** @type {number | undefined} Notices from before this page opened stay in the chat. */
  #before;
  /** @type {Set<number>} */
  #read = new Set();
  /** @type {Set<number>} */
  #timed = new Set();

  /**
   * @param {Session} session
   * @param {() => void} redraw
   */
  current({ room, match }, redraw) {
    if (!room) return undefined;
    const before = (this.#before ??= room.notices.at(-1)?.id ?? 0);
    const unread = room.notices.filter(
      ({ id, code }) => id > before && !this.#read.has(id) && (code !== "paused" || match?.held),
    );
    // Each has its time whether or not it is shown, so that old news does not queue up.
    for (const notice of unread.filter(isPassing)) {
      if (this.#timed.has(notice.id)) continue;
      this.#timed.add(notice.id);
      setTimeout(() => {
        this.dismiss(notice);
        redraw();
      }, PASSING_MS);
    }
    return (
      unread.find((notice) => !isPassing(notice)) ??
      unread.filter(({ news }) => news).at(-1) ??
      unread.at(-1)
    );
  }

  /** @param {ChatLine} notice */
  dismiss({ id }) {
    this.#read.add(id);
  }
}
