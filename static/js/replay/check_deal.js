/** The page that checks a deal. */

import { byId, element, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { GamePart } from "../table/game_part.js";
import { tileElement } from "../table/render/tile_elements.js";
import { dealOf } from "./deal.js";
import { dealSeen } from "./deals_seen.js";

/**
 * @type {{
 *   match: string, round: number, family: string, game: string, names: string[],
 *   starter: number, hands: string[][], pool: string[],
 * }}
 */
const record = JSON.parse(byId("record").textContent ?? "");
const { RECIPES, FACES = GamePart.prototype } = await import(`../games/${record.family}/deal.js`);
const [fingerprint, seed] = [byId("fingerprint", HTMLInputElement), byId("seed", HTMLInputElement)];
const seen = dealSeen(record.match, record.round);

if (seen) fingerprint.value = seen.fingerprint;
setText(
  byId("source"),
  seen
    ? gettext("This browser noted it while the round was being played.")
    : gettext("This is the server’s copy. For a real check, paste one noted during the round."),
);

/** @param {HTMLInputElement} field */
const digits = (field) => field.value.toLowerCase().replace(/\s/g, "");

function check() {
  const isSeed = /^[0-9a-f]{64}$/.test(digits(seed));
  const deal = isSeed ? dealOf(RECIPES[record.game], digits(seed), record.names.length) : null;
  /** @type {(one: unknown, other: unknown) => boolean} */
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  /** @type {([string, boolean] | false | null | undefined)[]} */
  const checks = !deal
    ? [[gettext("The seed is 64 digits from 0 to 9 and a to f"), false]]
    : [
        [gettext("The seed has that fingerprint"), deal.fingerprint === digits(fingerprint)],
        [gettext("It deals the hands that were played"), same(deal.hands, record.hands)],
        [gettext("It gives the pool’s order"), same(deal.pool, record.pool)],
        record.round === 1 && [
          gettext("It picks who started"),
          deal.firstStarter === record.starter,
        ],
        seen?.hand && [
          gettext("It deals the hand that this browser was given"),
          same(deal.hands[seen.seat], seen.hand),
        ],
      ];
  const made = checks.filter((result) => Array.isArray(result));
  const isFair = made.every(([, passed]) => passed);
  setText(
    byId("verdict"),
    isFair ? gettext("This deal checks out") : gettext("This deal does not check out"),
  );
  byId("checks").replaceChildren(
    ...made.map(([text, passed]) =>
      element(
        "li",
        {},
        text,
        element(
          "strong",
          { class: passed ? "passed" : "failed" },
          passed ? gettext("Yes") : gettext("No"),
        ),
      ),
    ),
  );
  const rows = deal ? [...deal.hands, deal.pool] : [];
  byId("dealt").replaceChildren(
    ...rows.map((tiles, seat) =>
      element(
        "li",
        {},
        element("bdi", {}, record.names[seat] ?? gettext("The pool, from the top")),
        element(
          "span",
          { class: "tiles" },
          ...tiles.map((tile) => tileElement("span", tile, FACES)),
        ),
      ),
    ),
  );
}

byId("deal").addEventListener("input", check);
check();
