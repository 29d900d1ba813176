/** The one name that is ours, not a player's. The server sends everyone the same, in English. */

import { gettext } from "../lib/i18n.js";

const FORMER_MEMBER = /^Former member(?=( \(\d+\))?$)/;

/**
 * Parse a frame, with that name in the reader's language.
 * @param {string} text
 */
export function readFrame(text) {
  return JSON.parse(text, text.includes('"Former member') ? inReadersWords : undefined);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function inReadersWords(key, value) {
  if ((key !== "name" && key !== "replaces") || typeof value !== "string") return value;
  return value.replace(FORMER_MEMBER, () => gettext("Former member"));
}
