"""Sets of number tiles as bits, so that Expert can count its useful draws in a few steps."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from games.engine.table import Table, tiles_on
from games.engine.tiles import COLOURS, NUMBER_OF, Tile

# A row for each colour, with room between rows so that runs do not wrap.
ROW: Final = 16
BIT: Final = {tile: 1 << ROW * COLOURS.index(tile[0]) + n for tile, n in NUMBER_OF.items()}
IN_COLOUR: Final[dict[str, int]] = {
    colour: (1 << ROW) - 1 << ROW * row for row, colour in enumerate(COLOURS)
}


def faces_of(tiles: Iterable[Tile]) -> int:
    faces = 0
    for tile in tiles:
        faces |= BIT.get(tile, 0)
    return faces


@lru_cache(maxsize=64)
def faces_on(table: Table) -> int:
    return faces_of(tiles_on(table))


def partnering(faces: int) -> int:
    """The tiles that are one short of a meld with one of `faces`."""
    return faces << 1 | faces >> 1 | faces << 2 | faces >> 2 | same_number(faces)


def completing(faces: int) -> int:
    """The tiles that make a meld with two of `faces`."""
    first, second, third = _in_other_colours(faces)
    in_a_run = faces << 1 & (faces << 2 | faces >> 1) | faces >> 1 & faces >> 2
    return in_a_run | first & (second | third) | second & third


def same_number(faces: int) -> int:
    """The tiles that have the number of one of `faces`, in another colour."""
    first, second, third = _in_other_colours(faces)
    return first | second | third


def _in_other_colours(faces: int) -> tuple[int, int, int]:
    twice = faces | faces << len(COLOURS) * ROW
    return twice >> ROW, twice >> 2 * ROW, twice >> 3 * ROW
