"""Branch and bound over the numbers, for the least weight left on the rack."""

from collections import defaultdict
from collections.abc import Callable
from typing import Final

from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.solver.outlook import LEFT_BY_STEP, OUTLOOKS, floor_from
from games.engine.solver.packing import (
    CARRIED,
    COMPLETE,
    JOKERS,
    LEVEL,
    LEVEL_MASK,
    NO_JOKERS,
    ON_RACK,
    ORDER,
    RESERVED,
    RESERVED_MASK,
    in_every_lane,
)
from games.engine.solver.steps import steps
from games.engine.tiles import HIGHEST, NUMBERS, Tile

ENDLESS: Final = 1 << 29
ANY_ON_RACK: Final = in_every_lane(3 << ON_RACK)
NONE_MAY_STAY: Final = LEVEL_MASK & ~ANY_ON_RACK
IDEAL_RUNS: Final = in_every_lane(3 << COMPLETE)
# Bounds from ideal runs cost more than they save until a search has seen this many positions.
LONG_SEARCH: Final = 600
VISIT: Final = 10  # The effort of a position, besides that of its steps.
_ONE_SUIT: Final = tuple(f"R{number}" for number in NUMBERS)


class Search:
    """Places every table tile and the best of the rack, spending jokers only where needed."""

    def __init__(self, weights: dict[Tile, int], effort: Effort | None = None) -> None:
        self.effort = effort or Effort()
        self._weights = [0, *map(weights.__getitem__, _ONE_SUIT)]
        # By position, a floor under its loss. That is the loss itself where the step is known.
        self._floors: dict[int, int] = {}
        self._best_steps: dict[int, int] = {}
        # By the tiles to come, the outlook and the floor of each position that has a loss.
        self._tried: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._steps: Callable[[int], list[int]] = steps

    def best_plan(self, position: int) -> list[int]:
        """The best step for each number in `ORDER`."""
        self.loss(HIGHEST, position, ENDLESS)
        plan = []
        for _ in ORDER:
            step = self._best_steps[position]
            plan.append(step)
            position = position >> LEVEL | step & CARRIED
        return plan

    def places_all(self, position: int) -> bool:
        return self.loss(HIGHEST, position, 1) == 0

    def loss(self, number: int, position: int, limit: int, floor: int = 0) -> int:
        """The least loss if that is under `limit`; otherwise a floor, of `limit` or more."""
        floor = max(floor, self._floors.get(position, 0))
        if floor >= limit or position in self._best_steps:
            return floor
        return self._explore(number, position, limit, floor)

    def _explore(self, number: int, position: int, limit: int, floor: int) -> int:
        floors, weight, later = self._floors, self._weights[number], position >> LEVEL
        none_may_stay = weight >= limit and position & ANY_ON_RACK
        least = weight if none_may_stay else ENDLESS
        options = self._steps(position & (NONE_MAY_STAY if none_may_stay else LEVEL_MASK))
        effort = self.effort
        effort.spent += VISIT + len(options)  # As `spend` does, without the cost of a call.
        if effort.spent > effort.limit:
            raise OutOfEffort
        tried, use_ideal = self._tried[later] if options else [], False
        for step in options:
            loss = (step >> LEVEL) * weight
            room = limit - loss
            if room <= 0:
                least = min(least, loss)
                break
            after = later | step & CARRIED
            # Looking a position up is costly, and most are new.
            known = floors.get(after) if number > 1 else 0
            if known is None or (known < room and number > 1 and after not in self._best_steps):
                outlook = OUTLOOKS[step & LEFT_BY_STEP]
                known = floor_from(tried, outlook, known or 0, room)
                if known < room:
                    if use_ideal:
                        known = self.loss(number - 1, _ideal(later, step), room)
                        known = self.loss(number - 1, after, room, known)
                    else:
                        known = self._explore(number - 1, after, room, known)
                        use_ideal = len(floors) > LONG_SEARCH
                    tried += ((outlook, known),) if known else ()
            loss += known
            least = loss if loss < least else least  # noqa: FURB136 - `min` is slower.
            if loss < limit:
                limit, self._best_steps[position] = loss, step
                if loss <= floor:
                    break
        floors[position] = least
        return least


def _ideal(later: int, step: int) -> int:
    """A position at least as good as the one after `step`, and the same for many steps.

    Every colour has three complete runs to extend, and the reserved jokers are free again.
    """
    refund = (step & RESERVED_MASK) << JOKERS - RESERVED
    return later | IDEAL_RUNS | (step & NO_JOKERS) - refund
