"""When one position is at least as good as another that has the same tiles to come.

An *outlook* writes each count that helps as that many bits. So a position is at least as good as
another if it has all of that one's bits.
"""

from typing import Final

from games.engine.solver.packing import (
    CARRIED,
    COMPLETE,
    JOKERS,
    LANE,
    NO_JOKERS,
    RESERVED,
    RESERVED_MASK,
)
from games.engine.solver.steps import Lookup

LEFT_BY_STEP: Final = CARRIED | RESERVED_MASK
_MOST_RUNS: Final = 3
_COLOUR_BITS: Final = 3 * _MOST_RUNS
_TWO_LANES: Final = (1 << 2 * LANE) - 1


def _colour(runs: int) -> int:
    """A colour is better off with fewer runs that need tiles, and more that could take one."""
    need_two, need_one, complete = runs & 3, runs >> 2 & 3, runs >> COMPLETE & 3
    unfinished = need_two + need_one
    return (
        _marks(_MOST_RUNS - need_two)
        | _marks(_MOST_RUNS - unfinished) << _MOST_RUNS
        | _marks(unfinished + complete) << 2 * _MOST_RUNS
    )


def _marks(count: int) -> int:
    return (1 << count) - 1


def _jokers(left: int) -> int:
    """Those that open runs have paid for count too, since other runs may not need them."""
    return _marks(((NO_JOKERS & ~left) >> JOKERS) + ((left & RESERVED_MASK) >> RESERVED))


_TWO_COLOURS: Final = Lookup(lambda runs: _colour(runs) | _colour(runs >> LANE) << _COLOUR_BITS)
_JOKERS: Final = Lookup(_jokers)


def _outlook(left: int) -> int:
    return (
        _TWO_COLOURS[left & _TWO_LANES]
        | _TWO_COLOURS[left >> 2 * LANE & _TWO_LANES] << 2 * _COLOUR_BITS
        | _JOKERS[left & (NO_JOKERS | RESERVED_MASK)] << 4 * _COLOUR_BITS
    )


OUTLOOKS: Final = Lookup(_outlook)
"""By what a step leaves: its bits in `LEFT_BY_STEP`."""


def floor_from(tried: list[tuple[int, int]], outlook: int, floor: int, enough: int) -> int:
    """A position loses at least what a better one does. `tried` has outlooks and their floors."""
    for other, others_floor in tried:
        if others_floor > floor and other & outlook == outlook:
            floor = others_floor
            if floor >= enough:
                break
    return floor
