/** The animal faces of people and rivals. */

import { element } from "./dom.js";

/**
 * A round picture, sized by `--face`. It is decoration: a name always stands beside it.
 * @param {string | null | undefined} name Without one, the circle is blank.
 */
export function faceElement(name) {
  if (!name) return element("span", { class: "face" });
  const src = new URL(`../../img/faces/${name}.svg`, import.meta.url).href;
  return element("img", { class: "face", src, alt: "", draggable: "false" });
}
