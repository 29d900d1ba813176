"""Of all the lays that put down the most tiles, one that disturbs the fewest melds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Final

from games.engine.solver.best import Solution, best_lay, stuck_tiles
from games.engine.solver.effort import USUAL_EFFORT, Effort, OutOfEffort
from games.engine.solver.layout import lay_out
from games.engine.table import Table, disturbed
from games.engine.tiles import Tile, Tiles

TIDYING: Final = 300_000
"""The most effort that goes on disturbing less, once a best lay is known."""
TRIAL: Final = 150
"""The effort of asking the solver, besides that of its search."""


def tidiest_lay(
    table: Table,
    rack: Iterable[Tile],
    *,
    opening: int = 0,
    high_one: bool = False,
    effort: int | None = USUAL_EFFORT,
) -> Solution:
    """As many tiles as `best_lay` puts down, though not always the same ones.

    No such lay disturbs fewer melds, unless the effort runs out: then this is the tidiest one
    found. `None` lifts the bound.
    """
    held = tuple(rack)
    first = best_lay(table, held, opening=opening, high_one=high_one, effort=effort)
    if not first.is_best or not disturbed(table, first.table):
        return first
    allowed = Effort(None if effort is None else min(TIDYING, effort - first.effort_spent))
    tidying = _Tidying(table, held, high_one, first, allowed)
    with suppress(OutOfEffort):
        tidying.run()
    return replace(tidying.best, effort_spent=first.effort_spent + allowed.spent)


class _Tidying:
    """Looks for the smallest set of melds that is enough for a best lay. A set is a bit mask.

    More melds never allow fewer tiles. So where a set is not enough, every best lay disturbs one
    of the melds outside it: those are a need. Only a set that meets every need is worth trying.
    """

    def __init__(
        self, table: Table, rack: Tiles, high_one: bool, first: Solution, effort: Effort
    ) -> None:
        self._table, self._rack, self._high_one, self._effort = table, rack, high_one, effort
        self.best = first
        self._touched = self._touched_by(first.table)
        self._all = (1 << len(table)) - 1
        self._needs: list[int] = []
        self._enough = [self._touched]

    def run(self) -> None:
        while (
            melds := self._meeting_needs(self._needs, self._touched.bit_count() - 1)
        ) is not None:
            if not self._is_enough(melds):
                # Melds that the best lay so far disturbs come last, which keeps the need small.
                others = sorted(_each(self._all & ~melds), key=self._touched.__and__)
                self._needs.append(self._all & ~self._widened(melds, others))
                self._needs.sort(key=int.bit_count)

    def _widened(self, melds: int, others: list[int]) -> int:
        """`melds` with as many of `others` as still leave it not enough."""
        if not self._is_enough(wider := melds | sum(others)):
            return wider
        if len(others) == 1:
            return melds
        half = len(others) // 2
        return self._widened(self._widened(melds, others[:half]), others[half:])

    def _meeting_needs(self, needs: list[int], most: int, barred: int = 0) -> int | None:
        """A set of at most `most` melds with one from each of `needs`, if there is any."""
        self._effort.spend(1 + len(needs) // 4)
        if _fewest_to_meet(needs, barred) > most:
            return None
        if not needs:
            return 0
        for meld in _each(needs[0] & ~barred):
            rest = self._meeting_needs([n for n in needs if not n & meld], most - 1, barred)
            if rest is not None:
                return rest | meld
            barred |= meld
        return None

    def _is_enough(self, melds: int) -> bool:
        if any(not known & ~melds for known in self._enough):
            return True
        if any(not need & melds for need in self._needs):
            return False
        inside = tuple(meld for place, meld in enumerate(self._table) if melds >> place & 1)
        # Most sets are not enough, and then no lay is wanted.
        self._effort.spend(TRIAL)
        stuck = stuck_tiles(inside, self._rack, high_one=self._high_one, effort=self._effort)
        is_enough = len(self._rack) - len(stuck) == len(self.best.laid)
        if is_enough:
            left = self._effort.limit - self._effort.spent
            found = best_lay(inside, self._rack, high_one=self._high_one, effort=left)
            if found.is_best:
                outside = (meld for place, meld in enumerate(self._table) if not melds >> place & 1)
                self._note(Solution(lay_out(self._table, [*outside, *found.table]), found.laid))
            self._effort.spend(found.effort_spent)
        return is_enough

    def _note(self, lay: Solution) -> None:
        touched = self._touched_by(lay.table)
        self._enough.append(touched)
        if touched.bit_count() < self._touched.bit_count():
            self.best, self._touched = lay, touched

    def _touched_by(self, after: Table) -> int:
        return sum(1 << place for place in disturbed(self._table, after))


def _each(melds: int) -> Iterator[int]:
    while melds:
        yield (lowest := melds & -melds)
        melds ^= lowest


def _fewest_to_meet(needs: list[int], barred: int) -> int:
    """A floor: needs that share no meld take one each."""
    count = taken = 0
    for need in needs:
        if not need & taken:
            count, taken = count + 1, taken | need & ~barred
    return count
