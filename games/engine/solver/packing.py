"""How the search packs its positions into integers, so that a move is an addition.

A *position* has a `LEVEL` of bits for each number still to do, the one in hand lowest. A level
has a `LANE` for each colour, and a lane is seven counts of two bits:

    0, 2, 4   open runs that need two more tiles, one more, and none
    6, 8, 10  copies of this number, of the next, and of the one after
    12        copies of this number that are on the rack

Only the lowest level has open runs, and above its lanes a count of jokers.

A *step* is what is done at one number. It has the open runs and the jokers as they are
afterwards. Its other counts say where the tiles went, and its top how many stay on the rack.
"""

from collections.abc import Iterable
from typing import Final

from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile

LANE: Final = 14
LANE_MASK: Final = (1 << LANE) - 1
SHIFTS: Final = (0, LANE, 2 * LANE, 3 * LANE)
COMPLETE, COPIES, NEXT, AFTER_NEXT, ON_RACK = 4, 6, 8, 10, 12
IN_RUNS, IN_GROUPS, BRIDGES, STAYING = 6, 8, 10, 12


def in_every_lane(bits: int) -> int:
    return sum(bits << shift for shift in SHIFTS)


# In a step: what the colours give to groups, and the jokers that open runs have paid for.
TALLY: Final = 4 * LANE
TALLY_BITS: Final = 27
RESERVED: Final = TALLY + TALLY_BITS
RESERVED_MASK: Final = 0b11111 << RESERVED
# This count is 7 less the jokers to spend, so spending one too many carries into `OVERSPENT`.
JOKERS: Final = RESERVED + 5
NO_JOKERS: Final = 7 << JOKERS
OVERSPENT: Final = 0b111000 << JOKERS
LEVEL: Final = JOKERS + 6
LEVEL_MASK: Final = (1 << LEVEL) - 1
CARRIED: Final = NO_JOKERS | in_every_lane(0b111111)

# Downwards, since the first lay found then spends its jokers on the tiles that count most.
ORDER: Final = range(HIGHEST, 0, -1)
# The top bit tells how many levels remain.
EMPTY: Final = 1 << LEVEL * HIGHEST | NO_JOKERS


def _one(tile: Tile, field: int, levels_before: int = 0) -> int:
    level = HIGHEST - NUMBER_OF[tile] - levels_before
    return 1 << LEVEL * level + LANE * COLOURS.index(tile[0]) + field if level >= 0 else 0


TABLE_TILE: Final = {JOKER: -1 << JOKERS} | {
    tile: _one(tile, COPIES) + _one(tile, NEXT, 1) + _one(tile, AFTER_NEXT, 2) for tile in NUMBER_OF
}
RACK_TILE: Final = TABLE_TILE | {tile: TABLE_TILE[tile] + _one(tile, ON_RACK) for tile in NUMBER_OF}


def from_table(tiles: Iterable[Tile]) -> int:
    """What `tiles` add to a position if they must all be placed."""
    return sum(map(TABLE_TILE.__getitem__, tiles))


def from_rack(tiles: Iterable[Tile]) -> int:
    """What `tiles` add to a position if they may stay on the rack."""
    return sum(map(RACK_TILE.__getitem__, tiles))
