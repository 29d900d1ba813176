/** A player's name as an element. A member's has a mark that no typed name can imitate. */

import { element } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * @param {{name: string, member: boolean}} who
 * @param {string} className
 */
export function named({ name, member }, className) {
  const label = gettext("member");
  return [
    member &&
      element("span", { class: "member-mark", role: "img", "aria-label": label, title: label }),
    element("bdi", { class: className }, name),
  ];
}
