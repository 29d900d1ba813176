/** A row for each player: face, hand and score. As they first show, the points are counted. */

import { element, rebuild, setText } from "../../lib/dom.js";
import { faceElement } from "../../lib/faces.js";
import { figure, gettext, isolate } from "../../lib/i18n.js";
import { named } from "../../lib/names.js";
import { preference, wantsStillness } from "../../lib/preferences.js";
import { perform } from "../render/moments.js";
import { middleOf } from "../render/places.js";
import { animate } from "../render/stage.js";
import { tileElement } from "../render/tile_elements.js";
import { sorted } from "../state/rack.js";

/** @import { MatchView } from "../../room/messages.js" */
/** @import { GamePart } from "../game_part.js" */

const TURN_MS = 340;
const COUNT_FROM_MS = 750;
const COUNT_MS = 900;
const FLIGHT_MS = 450;
const COINS_A_HAND = 5;

/** @type {Record<string, string>} */
const PLACED_BY = {
  resigned: gettext("Placed last, having resigned."),
  left: gettext("Placed last for leaving."),
  stand_in: gettext("Placed behind the others, as a stand-in played too many turns."),
  removed: gettext("Placed last."),
};

/**
 * The seats that share first place in a finished match, ahead of someone.
 * @param {MatchView} view
 */
export function sharers({ seats, status }) {
  const first = seats.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
  return status === "finished" && first.length > 1 && first.length < seats.length ? first : [];
}

/**
 * @param {HTMLElement} list
 * @param {MatchView} view
 * @param {number | null} winner
 * @param {GamePart} game
 */
export function renderStandings(list, view, winner, game) {
  const { outcome } = view.round;
  const isOver = view.status !== "playing";
  const standings = view.seats
    .map(({ name, member, face, score, place, placed_by: placedBy, replaces }, number) => {
      const why = [
        replaces &&
          gettext("In the seat of %(name)s, who was removed.", { name: isolate(replaces) }),
        isOver && PLACED_BY[placedBy ?? ""],
      ];
      return { name, member, face, score, place, number, why: why.filter(Boolean).join(" ") };
    })
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.score - a.score);
  rebuild(list, [standings, outcome, winner, view.you, preference("colours")], () =>
    standings.map(({ name, member, face, score, place, number, why }) => {
      const hand = sorted(outcome?.hands[number] ?? [], "colour").filter((tile) => tile !== null);
      const gain = outcome?.scores[number] ?? 0;
      const counted = outcome && number !== outcome.winner && game.handWords(view, number);
      const isFirst = number === winner || sharers(view).includes(number);
      const classes = ["standing", isFirst && "is-winner", !hand.length && "is-empty-handed"];
      return element(
        "li",
        { class: classes.filter(Boolean).join(" "), "data-standing": number },
        element(
          "span",
          { class: "standing-face", "data-place": isOver && (place ?? null) },
          faceElement(face),
        ),
        element(
          "span",
          { class: "standing-name" },
          ...named({ name, member }, ""),
          number === view.you && element("span", { class: "standing-you" }, ` ${gettext("(you)")}`),
        ),
        element(
          "span",
          { class: "standing-round" },
          counted && element("span", {}, counted),
          gain !== 0 && element("b", { dir: "ltr" }, gain > 0 ? `+${figure(gain)}` : figure(gain)),
        ),
        element(
          "strong",
          { class: "standing-score" },
          element("span", { class: "counter", "aria-hidden": "true" }, figure(score)),
          element("span", { class: "unseen" }, figure(score)),
        ),
        element("span", { class: "tiles" }, ...hand.map((tile) => tileElement("span", tile, game))),
        why && element("span", { class: "standing-why" }, why),
      );
    }),
  );
}

/**
 * Turn the hands over, and send their points to the winner.
 * @param {HTMLElement} card
 * @param {MatchView} view
 * @param {number[]} before The scores as the round began.
 */
export function countUp(card, { seats, you, round: { outcome } }, before) {
  if (!outcome) return;
  /** @param {number | null} seat @param {string} part */
  const partOf = (seat, part) => card.querySelector(`[data-standing="${seat}"] ${part}`);
  if (!wantsStillness()) {
    seats.forEach(({ score }, seat) => {
      turnOver([...(partOf(seat, ".tiles")?.children ?? [])]);
      const counter = partOf(seat, ".counter");
      if (counter) runUp(counter, before[seat] ?? score, score);
    });
  }
  const purse = partOf(outcome.winner, ".counter");
  if (!purse) return;
  perform(
    {
      name: "count",
      start: COUNT_FROM_MS,
      act(stage) {
        const to = middleOf(purse);
        const { bottom } = (purse.closest("ol") ?? card).getBoundingClientRect();
        const hands = seats
          .map((_, seat) => (seat === outcome.winner ? null : partOf(seat, ".tiles")))
          .map((hand) => [...(hand?.children ?? [])].slice(0, COINS_A_HAND).map(middleOf));
        for (const hand of hands) {
          hand.forEach(({ x, y }, order) => {
            const delay = (order * (COUNT_MS - FLIGHT_MS / 2)) / hand.length;
            const coin = element("span", { class: "token is-coin" });
            stage.toss(coin, { x, y: Math.min(y, bottom) }, to, { duration: FLIGHT_MS, delay });
          });
        }
        stage.swell(purse, COUNT_MS + FLIGHT_MS / 2);
      },
    },
    you,
  );
}

/** @param {Element[]} tiles */
function turnOver(tiles) {
  const gap = Math.min(45, 350 / tiles.length);
  tiles.forEach((tile, place) => {
    const back = tile.appendChild(element("span", { class: "tile-back" }));
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: TURN_MS, delay: 200 + place * gap, fill: "backwards" };
    animate(tile, { transform: ["none", "scale(0, 1.2)", "none"] }, timing);
    animate(back, { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing, () => back.remove());
  });
}

/**
 * An empty animation keeps the time, so that the count is skipped with everything else.
 * @param {Element} counter
 * @param {number} from
 * @param {number} to
 */
function runUp(counter, from, to) {
  if (from === to) return;
  const timing = { duration: COUNT_MS, delay: COUNT_FROM_MS + FLIGHT_MS / 2 };
  const settle = () => setText(counter, figure(to));
  const clock = animate(counter, [], { ...timing, fill: "both" }, settle);
  const step = () => {
    if (clock.playState === "idle" || clock.playState === "finished") return;
    const share = clock.effect?.getComputedTiming().progress ?? 0;
    setText(counter, figure(Math.round(from + (to - from) * share)));
    requestAnimationFrame(step);
  };
  step();
}
