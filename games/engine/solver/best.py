"""From a table and a rack to the best lay."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from games.engine.melds import Meld, worth
from games.engine.solver.assembly import assemble, staying
from games.engine.solver.exhaustive import best_melds
from games.engine.solver.keeping import keep_melds
from games.engine.solver.layout import lay_out
from games.engine.solver.packing import EMPTY, from_rack, from_table
from games.engine.solver.playable import playable
from games.engine.solver.search import Search
from games.engine.solver.spare_jokers import house
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, JOKER_IN_HAND, NUMBER_OF, Tile, Tiles, value_in_hand, without

Objective: TypeAlias = Literal["tiles", "points"]

# The multipliers exceed any rack's points and size, so the other objective only breaks ties.
WEIGHTS: Final[dict[Objective, dict[Tile, int]]] = {
    "tiles": {tile: 1024 + value_in_hand(tile) for tile in (*NUMBER_OF, JOKER)},
    "points": {tile: 128 * value_in_hand(tile) + 1 for tile in (*NUMBER_OF, JOKER)},
}


@dataclass(frozen=True)
class Solution:
    """The whole table after a lay, and the rack tiles that went down."""

    table: Table
    laid: Tiles


def best_lay(
    table: Table,
    rack: Iterable[Tile],
    *,
    opening: int = 0,
    objective: Objective = "tiles",
    high_one: bool = False,
    joker: int = JOKER_IN_HAND,
) -> Solution:
    """The legal lay that sheds the most tiles or points; the same table if there is none.

    With `opening`, only new melds from the rack count, and they must be worth that much.
    With `high_one`, a run may end with a 1 after its 13. `joker` is what one counts in hand.
    """
    in_play = () if opening else table
    useful = playable(tiles_on(in_play), rack)
    melds = _best_table(in_play, useful, WEIGHTS[objective], opening) if useful else None
    if not melds:
        return Solution(table, ())
    after = (*table, *melds) if opening else lay_out(table, melds)
    laid = without(tiles_on(after), tiles_on(table))
    return Solution(after if laid else table, laid)


def _best_table(
    table: Table, rack: Tiles, weights: dict[Tile, int], opening: int
) -> list[Meld] | None:
    on_table = tiles_on(table)
    search, position = Search(weights), EMPTY + from_table(on_table) + from_rack(rack)
    plan = search.best_plan(position)
    left = staying(plan)
    if len(left) == len(rack):
        return None
    kept, rebuilt = keep_melds(search, position - from_rack(left), table, assemble(plan))
    spare = (on_table + rack).count(JOKER) - tiles_on((*kept, *rebuilt)).count(JOKER)
    melds = house(spare, rebuilt, kept)
    if melds is None or (opening and sum(map(worth, melds)) < opening):
        # The search ignores both conditions, which only small or sparse positions fail.
        return best_melds(on_table, rack, weights, opening)
    return melds
