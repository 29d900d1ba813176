"""Laying part of what could go down. The rest stays playable, and out of the others' reach."""

from games.engine.solver import Solution, best_lay
from games.engine.table import Table
from games.engine.tiles import JOKER, NUMBER_OF, without


def smallest_part(
    table: Table, lay: Solution, *, at_least: int = 1, opening: int = 0, high_one: bool = False
) -> Solution:
    """A part of `lay` that can spare no tile. Jokers are kept first, then the cheapest tiles."""
    for tile in sorted(lay.laid, key=lambda tile: 0 if tile == JOKER else NUMBER_OF[tile]):
        if tile in lay.laid and len(lay.laid) > at_least:
            smaller = best_lay(
                table, without(lay.laid, (tile,)), opening=opening, high_one=high_one
            )
            if len(smaller.laid) >= at_least:
                lay = smaller
    return lay
