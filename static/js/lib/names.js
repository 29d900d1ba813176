/** A player's name as an element. A member's has a mark that no typed name can imitate. */

import { element } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * @param {{name: string, member: boolean}} who
 * @param {string} className
 */
export function named({ name, member }, className) {
  const label = gettext("member");
  // The number that tells namesakes apart must still show when a long name is cut short.
  const [, typed = name, number] = /^(.+)( \(\d+\))$/.exec(name) ?? [];
  return [
    member &&
      element("span", { class: "member-mark", role: "img", "aria-label": label, title: label }),
    element("bdi", { class: className }, typed),
    number !== undefined && element("span", { class: "name-number" }, number),
  ];
}
