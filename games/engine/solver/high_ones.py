"""Runs that end with a 1 after the 13.

Once it is settled how many 1s of each colour go there, the rest is a standard position in which
those runs are already open. A joker never needs that place: `R12 R13 J` is also `J R12 R13`.
"""

from functools import cache
from itertools import product
from typing import Final, NamedTuple

from games.engine.solver.effort import Effort
from games.engine.solver.packing import (
    COPIES,
    IN_RUNS,
    JOKERS,
    LEVEL,
    NEXT,
    NO_JOKERS,
    ON_RACK,
    OVERSPENT,
    RACK_TILE,
    SHIFTS,
    TABLE_TILE,
)
from games.engine.solver.search import ENDLESS, IDEAL_RUNS, VISIT, Search
from games.engine.solver.steps import steps
from games.engine.tiles import COLOURS, HIGHEST, Tile

ONES: Final = tuple(f"{colour}1" for colour in COLOURS)
LEVEL_OF_ONES: Final = LEVEL * (HIGHEST - 1)
LOW_END: Final = 3
"""The levels from this number down are the only ones that count the 1s."""


class Start(NamedTuple):
    """What putting some 1s after the 13s does, in parts that add up over the colours."""

    jokers: int
    runs: int
    ones: int

    def applied_to(self, position: int) -> int:
        return position + (self.jokers << JOKERS) + self.runs - self.ones


class HighOneSearch(Search):
    """Tries each way to share the 1s between the two ends, if two easier problems allow it."""

    def __init__(self, weights: dict[Tile, int], effort: Effort | None = None) -> None:
        super().__init__(weights, effort)
        self._free_ones = Search(weights | dict.fromkeys(ONES, 0), effort)
        # The same levels recur for every start.
        self._steps = self._free_ones._steps = cache(steps)
        self._loose_low_end = 0

    def best_plan(self, position: int) -> list[int]:
        """The first step is that of the 1s after the 13s."""
        start = self._best_start(position, 1) or self._best_start(position, ENDLESS)
        assert start  # The table as it lies is one way.
        return [start.runs << IN_RUNS, *super().best_plan(start.applied_to(position))]

    def places_all(self, position: int) -> bool:
        return self._best_start(position, 1) is not None

    def _best_start(self, position: int, limit: int) -> Start | None:
        """The start with the least loss, if that is under `limit`."""
        # With all the 1s at hand and free to stay, every start has the same tiles to come.
        loose = _with_ones_on_rack(position)
        self._loose_low_end = loose >> LEVEL * (HIGHEST - LOW_END)
        least = self._free_ones.loss(HIGHEST, loose | IDEAL_RUNS, limit)
        best = None
        for start in _starts(position):
            if limit <= least:
                break
            self.effort.spend(VISIT)
            after = start.applied_to(position)
            floor = self.loss(LOW_END, _low_end(after), limit)
            loss = self.loss(HIGHEST, after, limit, floor)
            if loss < limit:
                limit, best = loss, start
        return best

    def _explore(self, number: int, position: int, limit: int, floor: int) -> int:
        """A dead end that has nothing to do with the 1s is found once, for all the starts."""
        if number > LOW_END:
            upper_bits = LEVEL * (number - LOW_END)
            loose = self._loose_low_end << upper_bits | position & (1 << upper_bits) - 1
            floor = max(floor, self._free_ones.loss(number, loose, limit))
            if floor >= limit:
                self._floors[position] = floor
                return floor
        return super()._explore(number, position, limit, floor)


def _starts(position: int) -> list[Start]:
    """Those that the jokers can pay for, the cheapest first."""
    by_colour = [_colour_starts(position, *each) for each in zip(ONES, SHIFTS, strict=True)]
    starts = (Start(*map(sum, zip(*parts, strict=True))) for parts in product(*by_colour))
    jokers = position & NO_JOKERS
    return sorted(start for start in starts if not jokers + (start.jokers << JOKERS) & OVERSPENT)


def _colour_starts(position: int, one: Tile, shift: int) -> list[Start]:
    thirteens, twelves = position >> shift + COPIES & 3, position >> shift + NEXT & 3
    copies, on_rack = _ones(position, shift)
    # The table's go first, since those must be placed somewhere.
    ones = [TABLE_TILE[one]] * (copies - on_rack) + [RACK_TILE[one]] * on_rack
    return [
        Start(max(0, high - thirteens) + max(0, high - twelves), high << shift, sum(ones[:high]))
        for high in range(copies + 1)
    ]


def _ones(position: int, shift: int) -> tuple[int, int]:
    """How many 1s a colour has, and how many of them are on the rack."""
    lane = position >> LEVEL_OF_ONES + shift
    return lane >> COPIES & 3, lane >> ON_RACK & 3


def _with_ones_on_rack(position: int) -> int:
    for one, shift in zip(ONES, SHIFTS, strict=True):
        copies, on_rack = _ones(position, shift)
        position += (copies - on_rack) * (RACK_TILE[one] - TABLE_TILE[one])
    return position


def _low_end(after: int) -> int:
    """The lowest numbers alone, as if all had gone as well as it could above them."""
    return after >> LEVEL * (HIGHEST - LOW_END) | IDEAL_RUNS | after & NO_JOKERS
