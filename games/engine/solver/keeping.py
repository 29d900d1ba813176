"""Leaving the table's melds alone wherever the lay can do without them."""

from contextlib import suppress

from games.engine.melds import Meld
from games.engine.solver.assembly import assemble
from games.engine.solver.effort import OutOfEffort
from games.engine.solver.packing import from_table
from games.engine.solver.search import Search
from games.engine.table import Table


def keep_melds(
    search: Search, position: int, table: Table, found: list[Meld]
) -> tuple[list[Meld], list[Meld]]:
    """The melds of `table` that stay, and melds for the other tiles of `position`.

    `found` is one way to place them all. No further meld could stay beside those that do,
    unless the search runs out of effort.
    """
    if not table:
        return [], list(found)
    rebuilt, contents = list(found), [from_table(meld) for meld in found]
    kept, in_doubt = [], []
    for meld in table:
        packed = from_table(meld)
        if packed in contents:
            place = contents.index(packed)
            del rebuilt[place], contents[place]
            kept.append(meld)
            position -= packed
        else:
            in_doubt.append((packed, meld))
    spared = []
    # The lay is the best one already, so only its tidiness is lost.
    with suppress(OutOfEffort):
        # In the search's own order, so that each trial finds the later numbers already worked out.
        for packed, meld in sorted(in_doubt):
            if search.places_all(position - packed):
                spared.append(meld)
                position -= packed
        if spared:
            return kept + spared, assemble(search.best_plan(position))
    return kept, rebuilt
