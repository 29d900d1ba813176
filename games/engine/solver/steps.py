"""What the four colours can do together at one number, less what another step outdoes."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final, TypeVar

from games.engine.melds import SHORTEST
from games.engine.solver.colour_choices import COULD_EXTEND, COULD_GIVE_MORE, GIVES, colour_choices
from games.engine.solver.packing import (
    JOKERS,
    LANE_MASK,
    NO_JOKERS,
    OVERSPENT,
    SHIFTS,
    TALLY,
    TALLY_BITS,
)

Value = TypeVar("Value")

TALLY_MASK: Final = (1 << TALLY_BITS) - 1 << TALLY
OUTDONE: Final = 8  # As a cost in jokers, this always overspends.
MOST_ENTRIES: Final = 50_000


class Lookup(dict[int, Value]):
    """A table filled on demand. Threads that race to fill an entry write the same value."""

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> Value:
        if len(self) >= MOST_ENTRIES:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


def _choices(shift: int, level: int) -> list[int]:
    return [
        own << shift | above
        for own, above in colour_choices(level >> shift & LANE_MASK, level & NO_JOKERS != NO_JOKERS)
    ]


def _jokers_for_groups(given: list[int]) -> int:
    """There are as many groups as the most tiles that one colour gives."""
    return max(0, SHORTEST * max(given, default=0) - sum(given))


def _one_fewer(given: list[int], count: int) -> list[int]:
    fewer = list(given)
    fewer[given.index(count)] -= 1
    return fewer


def _group_cost(tally: int) -> int:
    given, with_more, with_a_run = (
        [count for count, bit in enumerate(kind) if bit for _ in range((tally >> TALLY) // bit & 7)]
        for kind in (GIVES, COULD_GIVE_MORE, COULD_EXTEND)
    )
    groups, cost = max(given, default=0), _jokers_for_groups(given)
    outdone = (
        # A tile alone with two jokers is also a run.
        (cost > 1 and given.count(groups) == 1)
        # A tile stays on the rack though a group has room for it.
        or any(count < groups for count in with_more)
        # A tile that the groups can spare would keep a run open.
        or any(_jokers_for_groups(_one_fewer(given, count)) <= cost for count in with_a_run)
    )
    return (OUTDONE if outdone else cost) << JOKERS


def _endings(yellows: tuple[int, ...], others: int) -> tuple[int, ...]:
    """The last colour's choices that go with the others', each with what the groups then cost."""
    endings = []
    for yellow in yellows:
        ending = yellow + GROUP_COSTS[others + yellow & TALLY_MASK]
        if not others + ending & OVERSPENT:
            endings.append(ending)
    return tuple(endings)


@cache  # Many lanes have the same choices, and so share a table.
def _endings_by_tally(yellows: tuple[int, ...]) -> Lookup[tuple[int, ...]]:
    return Lookup(partial(_endings, yellows))


REDS, BLUES, GREENS = (Lookup(partial(_choices, shift)) for shift in SHIFTS[:-1])
RED, BLUE, GREEN, YELLOW = (LANE_MASK << shift | NO_JOKERS for shift in SHIFTS)
GROUP_COSTS: Final = Lookup(_group_cost)
ENDINGS: Final = Lookup(lambda lane: _endings_by_tally(tuple(_choices(SHIFTS[-1], lane))))
TALLY_AND_JOKERS: Final = TALLY_MASK | NO_JOKERS | OVERSPENT


def steps(level: int) -> list[int]:
    """Each step worth trying: the fewest tiles left first, then the fewest jokers."""
    jokers = level & NO_JOKERS
    if jokers != NO_JOKERS:
        level -= jokers  # A colour's choices depend only on whether there is any.
    blues, greens, endings = BLUES[level & BLUE], GREENS[level & GREEN], ENDINGS[level & YELLOW]
    found = []
    for red in REDS[level & RED]:
        one = jokers + red
        for blue in blues:
            two = one + blue
            for green in greens:
                three = two + green
                for ending in endings[three & TALLY_AND_JOKERS]:
                    found.append(three + ending)  # noqa: PERF401 - Most have one or none.
    found.sort()
    return found
