"""From a table and a rack to the best lay."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from games.engine.melds import Meld, worth
from games.engine.solver.assembly import assemble, staying
from games.engine.solver.effort import USUAL_EFFORT, Effort, OutOfEffort
from games.engine.solver.exhaustive import best_melds
from games.engine.solver.high_ones import HighOneSearch
from games.engine.solver.keeping import keep_melds
from games.engine.solver.layout import lay_out
from games.engine.solver.packing import EMPTY, from_rack, from_table
from games.engine.solver.playable import playable
from games.engine.solver.search import Search
from games.engine.solver.spare_jokers import house
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, JOKER_IN_HAND, NUMBER_OF, Tile, Tiles, without

Objective: TypeAlias = Literal["tiles", "points"]

# When the effort runs out, the table is taken this many melds at a time, with this many tiles.
FEW_MELDS: Final = 4
FEW_TILES: Final = 14


@cache
def weights_for(objective: Objective, joker: int = JOKER_IN_HAND) -> dict[Tile, int]:
    """The multipliers exceed any rack's points and size: the other objective only breaks ties."""
    values = NUMBER_OF | {JOKER: joker}
    if objective == "tiles":
        return {tile: 2048 + value for tile, value in values.items()}
    return {tile: 256 * value + 1 for tile, value in values.items()}


WEIGHTS: Final = {objective: weights_for(objective) for objective in get_args(Objective)}


@dataclass(frozen=True)
class Solution:
    """The whole table after a lay, and the rack tiles that went down."""

    table: Table
    laid: Tiles
    is_best: bool = True
    """False if the effort ran out. The lay is legal all the same."""
    effort_spent: int = field(default=0, compare=False)


class _Terms(NamedTuple):
    weights: dict[Tile, int]
    opening: int
    high_one: bool


def best_lay(
    table: Table,
    rack: Iterable[Tile],
    *,
    opening: int = 0,
    objective: Objective = "tiles",
    high_one: bool = False,
    joker: int = JOKER_IN_HAND,
    effort: int | None = USUAL_EFFORT,
) -> Solution:
    """The legal lay that sheds the most tiles or points; the same table if there is none.

    With `opening`, only new melds from the rack count, and they must be worth that much.
    With `high_one`, a run may end with a 1 after its 13. `joker` is what one counts in hand.
    `effort` bounds the work, so that no position holds up a server; `None` lifts the bound.
    """
    terms, held = _Terms(weights_for(objective, joker), opening, high_one), tuple(rack)
    allowed = Effort(effort)
    try:
        found = _solve(table, held, terms, allowed)
    except OutOfEffort:
        found = _piecemeal(table, held, terms, Effort(allowed.spent // 10))
    return Solution(found.table, found.laid, found.is_best, allowed.spent)


def stuck_tiles(
    table: Table, rack: Iterable[Tile], *, high_one: bool = False, effort: Effort | None = None
) -> Tiles:
    """What a lay of the most tiles leaves on the rack, without the work of keeping old melds.

    The work is added to `effort`, which raises `OutOfEffort` at its limit.
    """
    held, on_table = tuple(rack), tiles_on(table)
    useful = playable(on_table, held, high_one=high_one)
    terms = _Terms(WEIGHTS["tiles"], 0, high_one)
    melds = _best_table(on_table, useful, (), terms, effort or Effort()) if useful else None
    return without(held, without(tiles_on(tuple(melds)), on_table)) if melds else held


def _solve(table: Table, rack: Tiles, terms: _Terms, effort: Effort) -> Solution:
    in_play = () if terms.opening else table
    on_table = tiles_on(in_play)
    useful = playable(on_table, rack, high_one=terms.high_one)
    melds = _best_table(on_table, useful, in_play, terms, effort) if useful else None
    if not melds:
        return Solution(table, ())
    after = (*table, *melds) if terms.opening else lay_out(table, melds)
    laid = without(tiles_on(after), tiles_on(table))
    return Solution(after if laid else table, laid)


def _best_table(
    on_table: Tiles, rack: Tiles, to_keep: Table, terms: _Terms, effort: Effort
) -> list[Meld] | None:
    opening, high_one = terms.opening, terms.high_one
    search = (HighOneSearch if high_one else Search)(terms.weights, effort)
    position = EMPTY + from_table(on_table) + from_rack(rack)
    plan = search.best_plan(position)
    left = staying(plan)
    if len(left) == len(rack):
        return None
    kept, rebuilt = keep_melds(search, position - from_rack(left), to_keep, assemble(plan))
    melds = finished(on_table + rack, rebuilt, kept, opening, high_one)
    if melds is None:
        # The search ignores both conditions, which only small or sparse positions fail.
        return best_melds(on_table, rack, terms.weights, opening, high_one=high_one, effort=effort)
    return melds


def finished(
    tiles: Tiles, rebuilt: list[Meld], kept: list[Meld], opening: int, high_one: bool
) -> list[Meld] | None:
    """The melds with every joker of `tiles` in them, if there is room and they reach `opening`."""
    spare = tiles.count(JOKER) - tiles_on((*kept, *rebuilt)).count(JOKER)
    melds = house(spare, rebuilt, kept, high_one=high_one)
    if melds and opening and sum(worth(meld, high_one=high_one) for meld in melds) < opening:
        return None
    return melds


def _piecemeal(table: Table, rack: Tiles, terms: _Terms, effort: Effort) -> Solution:
    """A fair lay for little work: the best one for each small part of the table in turn."""
    parts = [table[first : first + FEW_MELDS] for first in range(0, len(table), FEW_MELDS)]
    if terms.opening or not parts:
        parts = [table]
    laid: Tiles = ()
    with suppress(OutOfEffort):
        for place, part in enumerate(parts):
            useful = playable(tiles_on(part), without(rack, laid), high_one=terms.high_one)
            heaviest = sorted(useful, key=terms.weights.__getitem__)[-FEW_TILES:]
            found = _solve(part, tuple(heaviest), terms, effort)
            parts[place], laid = found.table, laid + found.laid
    after = tuple(meld for part in parts for meld in part)
    return Solution(after, without(tiles_on(after), tiles_on(table)), is_best=False)
