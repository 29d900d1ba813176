"""What can be done to single tiles of the table: swiping, stealing and fitting."""

from games.engine.game import replaced
from games.engine.melds import arrange, fault, reads
from games.engine.rumbaroo.state import Spot
from games.engine.rumbaroo.tiles import WILD
from games.engine.table import Table
from games.engine.tiles import NUMBER_OF, Tile


def spots_of(table: Table) -> list[Spot]:
    return [(index, place) for index, meld in enumerate(table) for place in range(len(meld))]


def after_swipe(table: Table, tile: Tile, spot: Spot) -> Table | None:
    """The table with `tile` in the place of the Wild at `spot`, if that is allowed."""
    index, place = spot
    if not _exists(table, spot) or table[index][place] != WILD or tile not in NUMBER_OF:
        return None
    meld = replaced(table[index], place, tile)
    return replaced(table, index, meld) if reads(meld) else None


def after_steal(table: Table, spot: Spot) -> Table | None:
    """The table without the tile at `spot`, if what is left holds."""
    if not _exists(table, spot):
        return None
    index, place = spot
    left, right = table[index][:place], table[index][place + 1 :]
    for parts in ((left + right,), (left, right)):
        if not any(map(fault, parts)):
            return (*table[:index], *map(arrange, parts), *table[index + 1 :])
    return None


def after_fitting(table: Table, tile: Tile) -> Table | None:
    """The table with `tile` on the first meld that it fits: on the right, or else the left."""
    for index, meld in enumerate(table):
        for longer in ((*meld, tile), (tile, *meld)):
            if reads(longer):
                return replaced(table, index, longer)
    return None


def _exists(table: Table, spot: Spot) -> bool:
    index, place = spot
    return 0 <= index < len(table) and 0 <= place < len(table[index])
