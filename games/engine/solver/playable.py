"""A quick sieve for rack tiles that belong to no meld at all."""

from collections.abc import Iterable
from typing import Final

from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile, Tiles

# A row of bits for each colour, with room between rows so that runs do not wrap.
ROW: Final = 16
BIT: Final = {tile: 1 << ROW * COLOURS.index(tile[0]) + n for tile, n in NUMBER_OF.items()}
BITS_WITH_HIGH_ONE: Final = {
    tile: bit | bit << HIGHEST if NUMBER_OF[tile] == 1 else bit for tile, bit in BIT.items()
}


def playable(on_table: Tiles, rack: Iterable[Tile], *, high_one: bool = False) -> Tiles:
    """The rack's jokers, and its number tiles that have the partners for some meld."""
    held = [tile for tile in rack if tile in BIT or tile == JOKER]
    jokers = on_table.count(JOKER) + held.count(JOKER)
    if jokers > 1:
        return tuple(held)
    bits = BITS_WITH_HIGH_ONE if high_one else BIT
    faces = sum(bits[tile] for tile in {*on_table, *held} if tile != JOKER)
    below, above, two_below, two_above = faces << 1, faces >> 1, faces << 2, faces >> 2
    twice = faces | faces << 4 * ROW
    first, second, third = twice >> ROW, twice >> 2 * ROW, twice >> 3 * ROW
    if jokers:
        fitting = below | above | two_below | two_above | first | second | third
    else:
        in_run = below & (two_below | above) | above & two_above
        fitting = in_run | first & (second | third) | second & third
    return tuple(tile for tile in held if tile == JOKER or bits[tile] & fitting)
