"""The tiles that Expert cannot see, and the hands and draws that it samples from them."""

import random
from collections import Counter, defaultdict
from functools import cached_property
from typing import Final

from games.engine.rivals.rumbaroo.faces import BIT, completing, extending, faces_of, partnering
from games.engine.rivals.rumbaroo.position import Position
from games.engine.rumbaroo.tiles import WILD, matches
from games.engine.solver import can_go_out
from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.table import Table
from games.engine.tiles import Tile, Tiles

SAMPLED_HANDS: Final = 8
SHORT_HAND: Final = 2
"""A longer hand was chosen tile by tile, and a random one says little about it."""
EFFORT_FOR_HANDS: Final = 40_000
"""For all the sampled hands of one move."""


class Unseen:
    """Buried discards are among them, since a rival remembers nothing."""

    def __init__(self, bag: Tiles, in_sight: Tiles, dice: random.Random) -> None:
        copies = Counter(bag)
        copies.subtract(in_sight)
        self._copies = +copies
        self._total = max(self._copies.total(), 1)
        self._once = faces_of(self._copies)
        self._twice = faces_of(tile for tile, count in self._copies.items() if count > 1)
        self._dice = dice
        self._effort = Effort(EFFORT_FOR_HANDS)
        self._going_out: dict[tuple[Table, int], float] = {}

    def share(self, faces: int) -> float:
        """The chance that an unseen tile is one of `faces`."""
        return ((faces & self._once).bit_count() + (faces & self._twice).bit_count()) / self._total

    def draws(self, position: Position) -> list[tuple[float, Tile]]:
        """One sampled tile of each kind, with the kind's chance, so no lucky draw is missed."""
        stuck = faces_of(position.hand.stuck)
        uses = (completing(stuck), extending(position.hand.laid_out), partnering(stuck))
        kinds: defaultdict[tuple[int | str, bool], list[Tile]] = defaultdict(list)
        for tile, count in self._copies.items():
            use: int | str = WILD if tile == WILD else "action"
            if bit := BIT.get(tile):
                use = 0 if bit & uses[0] else 1 if bit & uses[1] else 2 if bit & uses[2] else 3
            kinds[use, matches(tile, position.top, position.colour)] += [tile] * count
        return [(len(kind) / self._total, self._dice.choice(kind)) for kind in kinds.values()]

    def goes_out(self, table: Table, count: int) -> float:
        """The share of sampled hands of `count` tiles that go down whole on `table`."""
        if count > SHORT_HAND or not table or not self._hands:
            return 0
        if (table, count) not in self._going_out:
            wins = sum(self._goes_down(table, hand[:count]) for hand in self._hands)
            self._going_out[table, count] = wins / SAMPLED_HANDS
        return self._going_out[table, count]

    @cached_property
    def _hands(self) -> list[list[Tile]]:
        """Every move is tried against the same hands, so that luck favours none of them."""
        tiles = list(self._copies.elements())
        if len(tiles) < SHORT_HAND:
            return []
        return [self._dice.sample(tiles, SHORT_HAND) for _ in range(SAMPLED_HANDS)]

    def _goes_down(self, table: Table, hand: list[Tile]) -> bool:
        try:
            return can_go_out(table, hand, effort=self._effort)
        except OutOfEffort:
            return False
