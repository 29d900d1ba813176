"""Sets of number tiles as bits, so that Expert can count its useful draws in a few steps."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from games.engine.melds import Meld, reads
from games.engine.table import Table
from games.engine.tiles import COLOURS, NUMBER_OF, Tile

# A row for each colour, with room between rows so that runs do not wrap.
ROW: Final = 16
BIT: Final = {tile: 1 << ROW * COLOURS.index(tile[0]) + n for tile, n in NUMBER_OF.items()}


def faces_of(tiles: Iterable[Tile]) -> int:
    faces = 0
    for tile in tiles:
        faces |= BIT.get(tile, 0)
    return faces


def partnering(faces: int) -> int:
    """The tiles that are one short of a meld with one of `faces`."""
    first, second, third = _in_other_colours(faces)
    return faces << 1 | faces >> 1 | faces << 2 | faces >> 2 | first | second | third


def completing(faces: int) -> int:
    """The tiles that make a meld with two of `faces`."""
    first, second, third = _in_other_colours(faces)
    in_a_run = faces << 1 & (faces << 2 | faces >> 1) | faces >> 1 & faces >> 2
    return in_a_run | first & (second | third) | second & third


def extending(table: Table) -> int:
    """The tiles that go on the end of a meld."""
    faces = 0
    for meld in table:
        faces |= _ends(meld)
    return faces


@lru_cache(maxsize=4096)
def _ends(meld: Meld) -> int:
    partners = partnering(faces_of(meld))
    near = [tile for tile, bit in BIT.items() if bit & partners]
    return faces_of(tile for tile in near if reads((*meld, tile)) or reads((tile, *meld)))


def _in_other_colours(faces: int) -> tuple[int, int, int]:
    twice = faces | faces << len(COLOURS) * ROW
    return twice >> ROW, twice >> 2 * ROW, twice >> 3 * ROW
