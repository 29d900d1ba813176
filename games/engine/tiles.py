"""Tiles, written as text: `R7` is the red 7 and `J` is a joker.

A tile is only its face. Twins cannot be told apart, so no id can give a hidden tile away.
"""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

Tile: TypeAlias = str
Tiles: TypeAlias = tuple[Tile, ...]
Colour: TypeAlias = Literal["R", "B", "G", "Y"]

COLOURS: Final[tuple[Colour, ...]] = ("R", "B", "G", "Y")
HIGHEST: Final = 13
NUMBERS: Final = range(1, HIGHEST + 1)
JOKER: Final = "J"
JOKER_IN_HAND: Final = 30

NUMBER_OF: Final[dict[Tile, int]] = {
    f"{colour}{number}": number for colour in COLOURS for number in NUMBERS
}
NUMBER_TILES: Final[Tiles] = tuple(tile for tile in NUMBER_OF for _copy in range(2))


def value_in_hand(tile: Tile) -> int:
    return JOKER_IN_HAND if tile == JOKER else NUMBER_OF[tile]


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> Tiles:
    """`tiles` in their order, less one copy for each of `taken`."""
    left = list(tiles)
    for tile in taken:
        if tile in left:
            left.remove(tile)
    return tuple(left)
