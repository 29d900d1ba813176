"""When one position is at least as good as another that has the same tiles to come."""

from typing import Final

from games.engine.solver.packing import (
    CARRIED,
    COMPLETE,
    JOKERS,
    NO_JOKERS,
    RESERVED,
    RESERVED_MASK,
    SHIFTS,
)
from games.engine.solver.steps import Lookup

LEFT_BY_STEP: Final = CARRIED | RESERVED_MASK
_MOST_RUNS: Final = 3


def _strengths(runs: int) -> int:
    """A colour is better off with fewer runs that need tiles, and more that could take one."""
    need_two, need_one, complete = runs & 3, runs >> 2 & 3, runs >> COMPLETE & 3
    unfinished = min(_MOST_RUNS, need_two + need_one)
    counts = (
        _MOST_RUNS - need_two,
        _MOST_RUNS - unfinished,
        min(_MOST_RUNS, unfinished + complete),
    )
    return sum((1 << count) - 1 << _MOST_RUNS * place for place, count in enumerate(counts))


_STRENGTHS: Final = Lookup(_strengths)


def _outlook(left: int) -> int:
    """Each count becomes that many bits, so a position is as good as another if it has its bits."""
    # Jokers that open runs have paid for count too, since other runs may not need them.
    jokers = ((NO_JOKERS & ~left) >> JOKERS) + ((left & RESERVED_MASK) >> RESERVED)
    bits = (1 << jokers) - 1
    for shift in SHIFTS:
        bits = bits << 3 * _MOST_RUNS | _STRENGTHS[left >> shift & 0b111111]
    return bits


OUTLOOKS: Final = Lookup(_outlook)
