"""Whether a rack needs any reworking at all."""

from itertools import combinations

from games.engine.melds import SHORTEST, Meld, fault
from games.engine.table import Table
from games.engine.tiles import JOKER, NUMBER_OF, Tile, Tiles, without


def falls_to_adding(table: Table, rack: Tiles) -> bool:
    """Whether all of `rack` goes onto melds, or into new ones, with no tile leaving its meld."""
    racks = {rack}
    own = [_additions((), rack)] * (len(rack) // SHORTEST)
    for additions in (*(_additions(meld, rack) for meld in table), *own):
        racks |= {
            without(left, added)
            for left in racks
            for added in additions
            if not without(added, left)
        }
    return () in racks


def _additions(meld: Meld, rack: Tiles) -> list[Tiles]:
    face = next((tile for tile in meld if tile != JOKER), None)
    akin = [tile for tile in rack if not face or _are_akin(tile, face)]
    choices = (added for size in range(len(akin)) for added in combinations(akin, size + 1))
    return [added for added in choices if not fault((*meld, *added))]


def _are_akin(tile: Tile, face: Tile) -> bool:
    return tile == JOKER or tile[0] == face[0] or NUMBER_OF[tile] == NUMBER_OF[face]
