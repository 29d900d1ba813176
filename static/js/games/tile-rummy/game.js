/** Tile Rummy's part of the table, which is the opening. */

import { gettext, listed } from "../../lib/i18n.js";
import { worth } from "../../table/melds.js";
import { isJoker } from "../../table/tiles.js";
import { numberTileName } from "../../table/words.js";

/** @import { MatchView, Play } from "../../room/messages.js" */

/** @param {MatchView} view */
const playOf = (view) =>
  /** @type {Play & {opened: boolean[], opening: number}} */ (view.round.play);

/** @param {MatchView} view */
const mustOpen = (view) => !playOf(view).opened[view.you];

/** @param {string} tile */
const nameOf = (tile) => (isJoker(tile) ? gettext("joker") : numberTileName(tile));

/** @type {import("../../table/game_part.js").CreateGame} */
export const createGame = ({ workspace }) => ({
  nameOf,
  locksTable: mustOpen,

  prompt(view) {
    const { opening, pool } = playOf(view);
    if (mustOpen(view)) {
      return pool
        ? gettext("Open with %(needed)s, or draw", { needed: opening })
        : gettext("Open with %(needed)s, or pass", { needed: opening });
    }
    return pool ? gettext("Lay tiles, or draw") : gettext("Lay tiles, or pass");
  },

  judge(view) {
    if (!mustOpen(view)) return { legal: true, note: "" };
    const needed = playOf(view).opening;
    const points = workspace.draft
      .filter((meld) => !workspace.isLocked(meld))
      .reduce((total, meld) => total + worth(meld), 0);
    const note = gettext("Opening: %(points)s of %(needed)s", { points, needed });
    return { legal: points >= needed, note };
  },

  badges: (view, seat) => (playOf(view).opened[seat] ? [] : [gettext("not opened")]),

  describe({ kind, seat, tiles = [], count = 0 }, name) {
    if (kind !== "opened") return null;
    const values = { name: name(seat), points: count, tiles: listed(tiles.map(nameOf)) };
    return gettext("%(name)s opened with %(points)s: %(tiles)s.", values);
  },
});
