/** A room's or a match's settings in words. The page includes parts/rules_declaration.html. */

import { byId } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

/**
 * @typedef {object} Settings What the views of a room and of a match share.
 * @property {Record<string, boolean | number | string>} [rules] Those that differ from standard.
 * @property {number | null} [rounds]
 * @property {number | null} target
 *
 * @typedef {object} Declaration
 * @property {string} how_to_play
 * @property {{rule: string, value: boolean | number | string, text: string}[]} phrases
 */

const DAY = 86400;

/** @type {Declaration | undefined} */
let declared;

/** @returns {Declaration} */
function declaration() {
  return (declared ??= JSON.parse(byId("rules-declaration").textContent ?? ""));
}

/**
 * A phrase for each house rule that is not standard, in the game's own order.
 * @param {Settings} view
 */
export function differences({ rules = {} }) {
  return declaration()
    .phrases.filter(({ rule, value }) => rules[rule] === value)
    .map(({ text }) => text);
}

/**
 * games/history/linked_settings.py reads it.
 * @param {Settings} view
 */
export function howToPlayUrl({ rules, rounds, target }) {
  const settings = Object.entries({ ...rules, ...(rounds ? { rounds } : { target }) });
  const query = new URLSearchParams(settings.map(([name, value]) => [name, String(value)]));
  return `${declaration().how_to_play}?${query}`;
}

/** @param {Settings} view */
export function lengthWords({ rounds, target }) {
  if (rounds) return ngettext("%(count)s round", "%(count)s rounds", rounds);
  return target ? gettext("First to %(target)s", { target }) : gettext("One round");
}

/** @param {number | null} seconds */
export function timerWords(seconds) {
  if (!seconds) return gettext("No timer");
  if (seconds >= DAY) return ngettext("%(count)s day a turn", "%(count)s days a turn", seconds / DAY);
  if (seconds % 60) return gettext("%(seconds)s sec a turn", { seconds });
  return gettext("%(minutes)s min a turn", { minutes: seconds / 60 });
}
