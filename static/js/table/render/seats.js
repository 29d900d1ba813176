/** The people round the felt, in turn order from the viewer's own seat by the rack. */

import { byId, element, rebuild, setAttribute, setChildren } from "../../lib/dom.js";
import { faceElement } from "../../lib/faces.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { named } from "../../lib/names.js";
import { STRENGTHS, isViewer } from "./words.js";

/** @import { MatchView, Seat } from "../../room/messages.js" */
/** @import { Badge, GamePart } from "../game_part.js" */

const PRESENCE = { here: gettext("here"), away: gettext("away"), left: "" };
const NEARLY_OUT = 2;
const MOST_BACKS = 24;
const FEWEST_FOR_SIDES = 3;
const SAID_MS = 4000;

/** @type {ReturnType<typeof seatParts>[]} Kept, so that a clock, a bubble or a motion on one lasts. */
const drawn = [];

/**
 * @param {MatchView} view
 * @param {GamePart} game
 */
export function renderSeats(view, game) {
  const { seats, round } = view;
  const others = seats.length - 1;
  const hasSides = others >= FEWEST_FOR_SIDES;
  const isAmongPeople = seats.filter((seat) => !seat.rival).length > 1;
  const items = seats.map((seat, number) => {
    const parts = (drawn[number] ??= seatParts(number));
    const { item } = parts;
    const tiles = round.play.counts[number] ?? 0;
    const isYou = isViewer(view, number);
    // A spectator looks over the first player's shoulder.
    const place = ((number - Math.max(view.you, 0) + seats.length) % seats.length) - 1;
    setAttribute(item, "data-side", sideOf(place, others));
    setAttribute(item, "data-presence", seat.presence);
    // By the day, being away is no news, and only the dot on the face shows it.
    const isMissed = seat.presence === "away" && view.pace !== "days";
    item.classList.toggle("is-missed", isMissed);
    setAttribute(item, "aria-current", round.waiting.includes(number) && "true");
    item.classList.toggle("is-you", isYou);
    item.classList.toggle("is-nearly-out", tiles > 0 && tiles <= NEARLY_OUT && !round.outcome);
    const inset = hasSides ? 1 : 0;
    const places = { place, of: others, "place-far": place - inset, "of-far": others - 2 * inset };
    for (const [name, value] of Object.entries({ ...places, held: Math.min(tiles, MOST_BACKS) }))
      item.style.setProperty(`--${name}`, String(value));
    renderPerson(parts, seat, isYou);
    renderHand(parts, tiles);
    const badges = round.outcome ? [] : game.badges(view, number);
    renderNotes(parts.notes, seat, badges, isAmongPeople ? seat.hints : 0, isMissed);
    return item;
  });
  setAttribute(byId("seats"), "data-far", others);
  byId("table").toggleAttribute("data-sides", hasSides);
  setChildren(byId("seats"), items);
}

/**
 * Show words for a moment, in a bubble from a player's face. A tap puts it away.
 * @param {number} seat
 * @param {string} text
 */
export function sayFrom(seat, text) {
  const item = drawn[seat]?.item;
  if (!item) return;
  const kind = /^\p{Extended_Pictographic}$/u.test(text) ? "said is-reaction" : "said";
  const bubble = element("span", { class: kind, "aria-hidden": "true" }, element("bdi", {}, text));
  item.querySelector(".said")?.remove();
  item.append(bubble);
  const face = item.querySelector(".seat-face")?.getBoundingClientRect();
  if (face) pointAt(bubble, face.x + face.width / 2);
  bubble.addEventListener("click", () => bubble.remove());
  setTimeout(() => bubble.remove(), SAID_MS);
}

/**
 * Centre a bubble on `x` as far as the screen allows, with its tail there.
 * @param {HTMLElement} bubble
 * @param {number} x
 */
function pointAt(bubble, x) {
  const { left, width } = bubble.getBoundingClientRect();
  const wanted = Math.min(Math.max(x - width / 2, 4), innerWidth - width - 4);
  bubble.style.transform = `translateX(${wanted - left}px)`;
  bubble.style.setProperty("--tail", `${x - wanted}px`);
}

/**
 * Where a seat is on a wide screen. On a narrow one, all but the near one share the far edge.
 * @param {number} place Among the others, in turn order; -1 for the near seat.
 * @param {number} others
 */
function sideOf(place, others) {
  if (place < 0) return "near";
  if (others < FEWEST_FOR_SIDES) return "far";
  return place === 0 ? "west" : place === others - 1 ? "east" : "far";
}

/** @param {number} number */
function seatParts(number) {
  const span = (/** @type {string} */ name) => element("span", { class: `seat-${name}` });
  const [portrait, who, notes, rack] = [span("portrait"), span("who"), span("notes"), span("rack")];
  const [score, count] = [span("score"), span("tiles")];
  for (const part of [score, count]) part.setAttribute("role", "img");
  const face = element("span", { class: "seat-face" }, portrait);
  const hand = element("span", { class: "seat-hand" }, rack, count);
  const item = element("li", { class: "seat", "data-seat": number }, who, face, score, hand, notes);
  return { item, portrait, who, score, rack, count, notes };
}

/**
 * @param {ReturnType<typeof seatParts>} parts
 * @param {Seat} seat
 * @param {boolean} isYou
 */
function renderPerson({ portrait, who, score }, seat, isYou) {
  const byRival = Boolean(seat.rival) || seat.presence === "left";
  const state = byRival ? gettext("played by the computer") : PRESENCE[seat.presence];
  rebuild(portrait, [seat.face, state], () => [
    faceElement(seat.face),
    emblem(byRival ? "robot" : "presence", "", state),
  ]);
  const name = isYou ? gettext("You") : seat.name;
  rebuild(who, [name, seat.member], () => named({ name, member: seat.member }, "seat-name"));
  const points = Math.abs(seat.score);
  const values = { score: seat.score };
  rebuild(score, seat.score, () => [ngettext("%(score)s pt", "%(score)s pts", points, values)]);
  setAttribute(score, "aria-label", ngettext("%(score)s point", "%(score)s points", points, values));
}

/**
 * @param {ReturnType<typeof seatParts>} parts
 * @param {number} tiles
 */
function renderHand({ rack, count }, tiles) {
  rebuild(count, tiles, () => [String(tiles)]);
  setAttribute(count, "aria-label", ngettext("%(count)s tile", "%(count)s tiles", tiles));
  const backs = Math.min(tiles, MOST_BACKS);
  while (rack.childElementCount > backs) rack.lastElementChild?.remove();
  while (rack.childElementCount < backs) rack.append(element("span", { class: "tile-back" }));
}

/**
 * @param {HTMLElement} holder
 * @param {Seat} seat
 * @param {Badge[]} badges
 * @param {number} hints
 * @param {boolean} isMissed
 */
function renderNotes(holder, seat, badges, hints, isMissed) {
  const words = [
    isMissed && PRESENCE.away,
    seat.presence === "left" && !seat.rival && gettext("stand-in"),
    seat.rival && !badges.length && STRENGTHS[seat.rival],
    hints > 0 && ngettext("%(count)s hint", "%(count)s hints", hints),
  ];
  rebuild(holder, [badges, words], () => [
    ...badges.map(({ icon, text, label }) => emblem(`badge badge-${icon}`, text, label)),
    ...words.map((word) => word && element("span", { class: "seat-word" }, word)),
  ]);
}

/**
 * @param {string} className
 * @param {string} text
 * @param {string} label
 */
function emblem(className, text, label) {
  return element("span", { class: className, role: "img", "aria-label": label, title: label }, text);
}
