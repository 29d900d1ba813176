"""What a Tile Rummy seat can work out from the tiles that it cannot see."""

import random
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Final

from games.engine.solver import Objective, Solution, best_lay, can_go_out
from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.table import Table, tiles_on
from games.engine.tile_rummy import View, bag_for
from games.engine.tiles import Tiles, without

ON_GUESSES: Final = 100_000
ON_LAYS: Final = 250_000
"""A move's effort. The two together come to well under a second."""
LEAST_FOR_A_LAY: Final = 2_000
SAMPLES: Final = 12
NEARLY_OUT: Final = 3
"""A larger rack hardly ever goes down on the strength of one new tile."""


@dataclass
class Reckoning:
    """One move's thinking. Once its effort is spent, no rack goes out and lays are only fair."""

    view: View
    seat: int
    dice: random.Random
    _guessing: Effort = field(default_factory=lambda: Effort(ON_GUESSES))
    _left_for_lays: int = ON_LAYS

    @cached_property
    def unseen(self) -> Tiles:
        view = self.view
        return without(bag_for(len(view.counts)), (*view.hand, *tiles_on(view.table)))

    @cached_property
    def opponents(self) -> list[int]:
        return [other for other in range(len(self.view.counts)) if other != self.seat]

    def lay(self, rack: Tiles, objective: Objective = "tiles") -> Solution:
        view = self.view
        found = best_lay(
            view.table,
            rack,
            opening=0 if view.opened[self.seat] else view.opening,
            objective=objective,
            high_one=view.rules.high_one,
            joker=view.rules.joker,
            effort=max(self._left_for_lays, LEAST_FOR_A_LAY),
        )
        self._left_for_lays -= found.effort_spent
        return found

    def goes_out(self, rack: Tiles, table: Table | None = None) -> bool:
        on = self.view.table if table is None else table
        with suppress(OutOfEffort):
            return can_go_out(on, rack, high_one=self.view.rules.high_one, effort=self._guessing)
        return False

    def deal_the_rest(self) -> dict[int, Tiles]:
        """The others' racks as they might be. With one opponent and no pool, it is exact."""
        tiles = iter(self.dice.sample(self.unseen, len(self.unseen)))
        counts = self.view.counts
        return {other: tuple(next(tiles) for _ in range(counts[other])) for other in self.opponents}

    def hope(self) -> float:
        """The chance that the next draw lets the whole rack go down."""
        draws = self.dice.sample(self.unseen, min(SAMPLES, len(self.unseen)))
        return sum(self.goes_out((*self.view.hand, tile)) for tile in draws) / len(draws)

    def danger(self) -> float:
        """The chance that someone goes out before this seat's next turn."""
        counts = [self.view.counts[other] for other in self.opponents]
        return 1 - prod(1 - self._chance_of(count) for count in counts if count <= NEARLY_OUT)

    def _chance_of(self, count: int) -> float:
        """Whatever they held before their newest tile did not fit, or they would have laid it."""
        old = min(count - 1, len(self._misfits))
        racks = [
            (*self.dice.sample(self._misfits, old), self.dice.choice(self.unseen))
            for _ in range(SAMPLES)
        ]
        return sum(map(self.goes_out, racks)) / SAMPLES

    @cached_property
    def _misfits(self) -> Tiles:
        fitting = {tile for tile in dict.fromkeys(self.unseen) if self.goes_out((tile,))}
        return tuple(tile for tile in self.unseen if tile not in fitting)
