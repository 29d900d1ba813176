"""Whether a whole rack can go down: far less work than finding the best lay."""

from collections.abc import Iterable

from games.engine.solver.assembly import assemble
from games.engine.solver.best import WEIGHTS, finished
from games.engine.solver.effort import Effort
from games.engine.solver.exhaustive import best_melds
from games.engine.solver.high_ones import HighOneSearch
from games.engine.solver.packing import EMPTY, from_table
from games.engine.solver.playable import playable
from games.engine.solver.search import VISIT, Search
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, NUMBER_OF, Tile


def can_go_out(
    table: Table,
    rack: Iterable[Tile],
    *,
    opening: int = 0,
    high_one: bool = False,
    effort: Effort | None = None,
) -> bool:
    """Whether `best_lay` would leave nothing on the rack. An action tile never goes down.

    The work is added to `effort`, which raises `OutOfEffort` at its limit.
    """
    held, on_table = tuple(rack), () if opening else tiles_on(table)
    effort = effort or Effort()
    effort.spend(VISIT)
    if not held:
        return True
    if len(playable(on_table, held, high_one=high_one)) < len(held):
        return False
    tiles = on_table + held
    search = (HighOneSearch if high_one else Search)(WEIGHTS["tiles"], effort)
    position = EMPTY + from_table(tiles)
    if not search.places_all(position):
        return False
    if JOKER not in tiles:
        return not opening or sum(map(NUMBER_OF.__getitem__, held)) >= opening
    # Only melds show whether the spare jokers have room, and what the others are worth.
    rebuilt = assemble(search.best_plan(position))
    return finished(tiles, rebuilt, [], opening, high_one) is not None or (
        best_melds(tiles, (), WEIGHTS["tiles"], opening, high_one=high_one, effort=effort)
        is not None
    )
