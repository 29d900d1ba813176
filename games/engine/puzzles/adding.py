"""Whether a rack needs any reworking at all."""

from itertools import combinations

from games.engine.melds import SHORTEST, Meld, fault
from games.engine.table import Table
from games.engine.tiles import Tiles, without


def falls_to_adding(table: Table, rack: Tiles) -> bool:
    """Whether all of `rack` goes onto melds, or into new ones, with no tile leaving its meld."""
    empty_places: Table = ((),) * (len(rack) // SHORTEST)
    racks = {rack}
    for meld in (*table, *empty_places):
        racks |= {without(left, added) for left in racks for added in _additions(meld, left)}
    return () in racks


def _additions(meld: Meld, rack: Tiles) -> list[Tiles]:
    choices = (added for size in range(len(rack)) for added in combinations(rack, size + 1))
    return [added for added in choices if not fault((*meld, *added))]
