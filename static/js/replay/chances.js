/** The turns on which more could have gone down: marked on the scrubber, and listed. */

import { button, byId, element, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";

/** @import { Chance, Record } from "./record.js" */
/** @typedef {{chance: Chance, place: number}} Found */

const kind = (/** @type {Chance} */ chance) => (chance.goes_out ? "goes-out" : "");

/**
 * @param {Record} record
 * @param {Chance} chance
 */
export function couldHave({ seats }, { seat, tiles, played, goes_out }) {
  const values = { name: isolate(seats[seat]?.name ?? ""), played };
  if (goes_out) return gettext("%(name)s could have gone out.", values);
  return ngettext(
    "%(name)s could have laid %(count)s tile, and played %(played)s.",
    "%(name)s could have laid %(count)s tiles, and played %(played)s.",
    tiles.length,
    values,
  );
}

/**
 * A player's own turns lead, and the others' are folded away. Anyone else sees them all.
 * @param {Record} record
 * @param {(place: number) => void} show
 */
export function listChances(record, show) {
  /** @type {number[] | null} Numbered from 1. */
  const ownMoves = JSON.parse(byId("own-moves").textContent ?? "");
  const found = record.frames
    .flatMap(({ chance }, place) => (chance ? [{ chance, place }] : []))
    .sort((a, b) => +b.chance.goes_out - +a.chance.goes_out);
  const leading = found.filter(({ place }) => ownMoves?.includes(place + 1) ?? true);
  const others = found.filter((one) => !leading.includes(one));

  /** @param {Found} found */
  function row({ chance, place }) {
    const showMe = button(gettext("Show me"), () => show(place), "button small");
    showMe.dataset.closes = "";
    const what = couldHave(record, chance);
    const words = gettext("Move %(number)s: %(what)s", { number: place + 1, what });
    return element("li", { class: kind(chance) }, words, showMe);
  }

  for (const { chance, place } of leading) {
    const mark = byId("marks").appendChild(element("i", { class: kind(chance) }));
    mark.style.insetInlineStart = `${(100 * place) / (record.frames.length - 1)}%`;
  }
  const none = ownMoves
    ? gettext("None of yours. You played every tile that could go down.")
    : gettext("None. Every tile that could go down did.");
  byId("chances").append(...(leading.length ? leading.map(row) : [element("li", {}, none)]));
  byId("other-chances").append(...others.map(row));
  byId("others").hidden = !others.length;
  setText(
    byId("others-title"),
    ngettext(
      "%(count)s turn that someone else played",
      "%(count)s turns that others played",
      others.length,
    ),
  );
}
