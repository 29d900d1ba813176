/** Tile Rummy's part of the table, which is the opening. */

import { gettext, listed } from "../../lib/i18n.js";
import { GamePart } from "../../table/game_part.js";
import { arrange, worth } from "../../table/state/melds.js";
import { isViewer, seatName } from "../../table/render/words.js";

/** @import { Line, MatchView, Play } from "../../room/messages.js" */

/** @param {MatchView} view */
const playOf = (view) =>
  /** @type {Play & {opened: boolean[], opening: number}} */ (view.round.play);

export class Game extends GamePart {
  /** @override @param {MatchView} view */
  locksTable(view) {
    return !playOf(view).opened[view.you];
  }

  /** @override @param {MatchView} view */
  prompt(view) {
    const { opening, pool } = playOf(view);
    if (this.locksTable(view)) {
      return pool
        ? gettext("Open with %(needed)s, or draw", { needed: opening })
        : gettext("Open with %(needed)s, or pass", { needed: opening });
    }
    return pool ? gettext("Lay tiles, or draw") : gettext("Lay tiles, or pass");
  }

  /** @override @param {MatchView} view */
  judge(view) {
    if (!this.locksTable(view)) return super.judge(view);
    const { workspace } = this.table;
    const needed = playOf(view).opening;
    const points = workspace.draft
      .filter((meld) => !workspace.isLocked(meld))
      .reduce((total, meld) => total + worth(arrange(meld) ?? []), 0);
    const note = gettext("Opening: %(points)s of %(needed)s", { points, needed });
    return { legal: points >= needed, note };
  }

  /** @override @param {MatchView} view @param {number} seat */
  badges(view, seat) {
    const { opened, opening } = playOf(view);
    const label = gettext("has not opened yet");
    return opened[seat] ? [] : [{ icon: "lock", text: String(opening), label }];
  }

  /** @override @param {MatchView} view @param {number} seat */
  handWords(view, seat) {
    const points = view.round.outcome?.values[seat] ?? 0;
    return points === view.rules.unopened && !playOf(view).opened[seat]
      ? gettext("%(points)s, unopened", { points })
      : super.handWords(view, seat);
  }

  /** @override @param {Line} line */
  journeys(line) {
    return super.journeys(line.kind === "opened" ? { ...line, kind: "laid" } : line);
  }

  /** @override @param {MatchView} view */
  tips(view) {
    const { mayLay, isChanged } = this.table.workspace;
    const isFresh = mayLay && !isChanged;
    const needed = playOf(view).opening;
    return [
      {
        id: "opening",
        due: isFresh && this.locksTable(view),
        text: gettext("Lay runs or groups that add up to %(needed)s. Nothing yet? Draw a tile.", {
          needed,
        }),
      },
      {
        id: "rework",
        due: isFresh && !this.locksTable(view),
        text: needed
          ? gettext("You have opened, so you may add to any meld, or take it apart.")
          : gettext("Lay any run or group, add to a meld, or take one apart."),
      },
    ];
  }

  /** @override @param {Line} line @param {MatchView} view */
  describe({ kind, seat, tiles = [], count = 0 }, view) {
    if (kind !== "opened") return null;
    const names = listed(tiles.map((tile) => this.nameOf(tile)));
    const values = { name: seatName(view, seat), points: count, tiles: names };
    if (isViewer(view, seat)) return gettext("You opened with %(points)s: %(tiles)s.", values);
    return gettext("%(name)s opened with %(points)s: %(tiles)s.", values);
  }
}
