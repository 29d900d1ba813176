/** Fitting a name on a tile. games/templatetags/tiles.py does the same for pages with no table. */

const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, HEIGHT] = [84, 42];
/** By the number of lines. */
const LARGEST_TYPE = [0, 28, 20];
/** A long word is condensed this far before its type gets smaller. */
const SQUEEZE = 1.3;

/**
 * Each line is told its exact length, so no language or font can make it outgrow the tile.
 * @param {string} name
 */
export function letteredLines(name) {
  const lines = inLines(name);
  const fitting = (WIDTH * SQUEEZE) / Math.max(...lines.map(ems));
  const size = Math.floor(Math.min(LARGEST_TYPE[lines.length] ?? 0, fitting));
  return lines.map((text, place) => ({
    text,
    size,
    y: Math.floor(HEIGHT / 2 + size * (place + 0.8 - lines.length / 2)),
    length: Math.floor(Math.min(WIDTH, ems(text) * size)),
  }));
}

/** @param {string} name */
export function lettering(name) {
  const drawing = drawn("svg", {
    class: "tile-name",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    "aria-hidden": "true",
  });
  for (const { text, size, y, length } of letteredLines(name)) {
    const fit = { textLength: length, lengthAdjust: "spacingAndGlyphs" };
    const line = drawn("text", { x: WIDTH / 2, y, "font-size": size, ...fit });
    line.textContent = text;
    if (drawing.firstChild) drawing.append(" ");
    drawing.append(line);
  }
  return drawing;
}

/**
 * One line, or two of about the same number of words.
 * @param {string} name
 */
function inLines(name) {
  const words = name.trim().split(/\s+/);
  const half = Math.ceil(words.length / 2);
  return [words.slice(0, half).join(" "), words.slice(half).join(" ")].filter(Boolean);
}

/**
 * About how wide a text is by nature.
 * @param {string} text
 */
function ems(text) {
  let tenths = 0;
  for (const letter of text) {
    if ("mwMW".includes(letter) || letter >= "\u2e80") tenths += 9;
    else tenths += "iljtfrI ".includes(letter) ? 3 : 6;
  }
  return tenths / 10;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function drawn(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
