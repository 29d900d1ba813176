/** The lines of chat that nobody typed, in the reader's words. lobby/notices.py has the codes. */

import { gettext, isolate } from "../lib/i18n.js";
import { withLocalTimes } from "../lib/times.js";

/** @import { ChatLine } from "./chat.js" */

/** @type {Record<string, (values: Record<string, string>) => string>} */
const WORDS = {
  removed: (values) =>
    values.rival
      ? gettext("%(name)s was removed from the room. %(rival)s takes the seat.", values)
      : gettext("%(name)s was removed from the room.", values),
  seat_freed: (values) =>
    values.rival
      ? gettext("The seat of %(name)s was freed. %(rival)s takes it.", values)
      : gettext("The seat of %(name)s was freed.", values),
  host_changed: (values) => gettext("%(name)s is now the host.", values),
  keeper_changed: (values) => gettext("%(name)s now keeps this table.", values),
  link_replaced: () => gettext("The room has a new link. The old one no longer works."),
  timer_kept: () => gettext("A listed room needs a timer, so turns here stay timed."),
  announced: (values) => gettext("The organiser says: %(words)s", values),
  paused: (values) => gettext("A moderator paused the match: %(reason)s", values),
  resumed: (values) => gettext("A moderator resumed the match: %(reason)s", values),
  voided: (values) => gettext("A moderator voided the match: %(reason)s", values),
  voided_earlier: (values) =>
    gettext("A moderator voided the earlier match of %(when)s: %(reason)s", {
      ...values,
      when: withLocalTimes(values.when ?? ""),
    }),
  expelled: () => gettext("A moderator removed someone from the room."),
  hid_message: () => gettext("A moderator hid a message."),
  hid_messages: () => gettext("A moderator hid some messages."),
  renamed: (values) => gettext("A moderator renamed a player to %(name)s.", values),
  muted: (values) => gettext("A moderator muted %(name)s.", values),
  unmuted: (values) => gettext("%(name)s can chat again.", values),
};

/**
 * What was typed, or has a code that this page does not know, is shown as it came.
 * @param {ChatLine} line
 */
export function wordsOf({ code = "", values = {}, text }) {
  const isolated = Object.entries(values).map(([key, value]) => [key, isolate(value)]);
  return WORDS[code]?.(Object.fromEntries(isolated)) ?? text;
}
