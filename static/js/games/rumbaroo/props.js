/** The creatures and things that act in Rumbaroo's moments. Each faces right, in a square of 100. */

import { element } from "../../lib/dom.js";

const SVG = "http://www.w3.org/2000/svg";
const [OCHRE, RUST, CREAM, BARK] = ["#e39a4a", "#b8562a", "#fff6dc", "#3a2110"];
const [HIDE, BELLY, GOLD] = ["#63b845", "#d3e48a", "#ffc845"];

/** @param {number} x @param {number} y @param {number} r */
const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each shape is its fill and its path, and is outlined unless it says `false`. */
const PROPS = /** @satisfies {Record<string, [string, string, boolean?][]>} */ ({
  boomerang: [
    [OCHRE, "M7 66Q24 32 42 20q8-5 16 0 18 12 35 46c3 9-7 14-13 7Q64 52 50 45 36 52 20 73c-6 7-16 2-13-7z"],
    [RUST, "m20 46 13 11-5 5-12-10zm60 0L67 57l5 5 12-10z", false],
    [CREAM, dot(50, 31, 5) + dot(37, 39, 3) + dot(63, 39, 3) + dot(16, 66, 3) + dot(84, 66, 3), false],
  ],
  roo: [
    [RUST, "m72 24-9-19q11 2 14 16z"],
    [OCHRE, "M2 54q17 8 28-3 14-20 36-15l5-11q-1-14 3-21 8 8 7 17l15 10q3 7-5 8l-10 1q-1 12-7 18l10 6-3 5-14-6q-4 4-9 6l-9 12 20 7q3 6-4 6l-26-6q-4-2-2-6l4-12Q12 72 2 54z"],
    [CREAM, "M77 42q-3 15-19 22 2-14 19-22z", false],
    [BARK, dot(83, 28, 2.2) + dot(95, 33, 2.6), false],
  ],
  paw: [
    [CREAM, "M22 50q0-24 16-22 8 2 12 10 10 12 0 24-4 8-12 10-16 2-16-22z"],
    [CREAM, dot(58, 20, 9) + dot(75, 39, 10) + dot(75, 61, 10) + dot(58, 80, 9)],
  ],
  dingo: [
    [OCHRE, "m14 6 24 20h24L86 6q5 22-2 38l7 14-20 13-12 21H41L29 71 9 58l7-14Q9 28 14 6z"],
    [RUST, "m20 19 11 11-10 7zm60 0L69 30l10 7z", false],
    [CREAM, "m15 58 22 2 13-8 13 8 22-2-16 11-11 21H42L31 69z", false],
    [BARK, `${dot(36, 49, 4)}${dot(64, 49, 4)}M41 70q9-5 18 0-2 10-9 10t-9-10z`, false],
  ],
  pouch: [
    [OCHRE, "M10 34q40 16 80 0 4 58-40 58T10 34z"],
    [CREAM, "M24 56q26 8 52 0-4 26-26 26T24 56z", false],
    [RUST, "M8 30q42 16 84 0v10Q50 56 8 40z"],
  ],
  upperJaw: [
    [CREAM, "m36 48 5 12 5-12 6 12 5-12 6 12 5-12 6 12 5-12 6 12 6-12z"],
    [HIDE, "M3 52V36l5-9 5 6q2-17 15-17t14 16l38 4q3-8 10-6 8 3 7 14 0 6-7 6z"],
    [GOLD, dot(28, 29, 7)],
    [BARK, `M27 23h3v12h-3z${dot(89, 38, 2)}${dot(52, 41, 1.5)}${dot(63, 42, 1.5)}`, false],
  ],
  lowerJaw: [
    [CREAM, "m32 56 4-11 5 11 6-11 5 11 6-11 5 11 6-11 5 11 6-11 6 11z"],
    [HIDE, "M3 50q10 4 26 4h60q6 1 3 8-4 7-30 9-44 8-59-3z"],
    [BELLY, "M8 66q40 2 80-4-8 6-27 7-36 6-53-3z", false],
  ],
  arrows: [
    [GOLD, "M10 44Q18 10 52 10q14 0 25 10l9-9 4 35-35-4 10-10Q42 16 26 46z"],
    [CREAM, "M90 56Q82 90 48 90q-14 0-25-10l-9 9-4-35 35 4-10 10q23 16 39-14z"],
  ],
  whirl: [
    [RUST, "M44 80q12-5 18 0-2 9-16 16 4-9-2-16z"],
    [OCHRE, "M30 62q22-9 42-2-2 18-20 20-18-2-22-18z"],
    ["#edb871", "M16 38q32-10 64 0-4 24-34 24-26-2-30-24z"],
    ["#f7d9a0", "M6 16Q50 0 96 16q-4 24-46 24T6 16z"],
    [OCHRE, "M22 17q28-8 58 0-30 11-58 0z", false],
  ],
  didgeridoo: [
    [RUST, "M3 45q55 0 89-10 7 15 0 30Q58 55 3 55z"],
    [CREAM, `M20 45h4v10h-4zm50-4 5-1v20l-5-1z${dot(40, 50, 2.5)}${dot(49, 50, 3)}${dot(59, 50, 3.5)}`, false],
    [BARK, "M92 37q6 13 0 26-7-13 0-26z", false],
  ],
});

/**
 * @param {number} size In the stage's units.
 * @param {(keyof typeof PROPS)[]} names Laid one over another, to be moved apart.
 */
export function prop(size, ...names) {
  const made = element("span", { class: "prop" }, ...names.map(drawing));
  made.style.setProperty("--size", String(size));
  return made;
}

/** @param {keyof typeof PROPS} name */
function drawing(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 100");
  for (const [fill, outline, isOutlined = true] of PROPS[name]) {
    const shape = picture.appendChild(document.createElementNS(SVG, "path"));
    shape.setAttribute("d", outline);
    shape.setAttribute("fill", fill);
    if (isOutlined) shape.setAttribute("stroke", BARK);
  }
  // Browsers move an HTML element without repainting it, but not always a drawing.
  return element("span", {}, picture);
}
