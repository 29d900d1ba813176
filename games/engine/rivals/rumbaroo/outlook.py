"""What a rival makes of its view: which tiles it is stuck with, and whom it has to stop."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from games.engine.rivals.sightings import are_partners
from games.engine.rumbaroo.tiles import BILLABONG, WILD, action_of
from games.engine.rumbaroo.view import View
from games.engine.solver import Solution
from games.engine.tiles import NUMBER_OF, Tile, Tiles, without

NEARLY_OUT: Final = 2
"""An opponent with this many tiles may well go out within a turn or two."""


def held_in(view: View) -> Tiles:
    return view.hand if view.pouch is None else (*view.hand, view.pouch)


@dataclass(frozen=True)
class Outlook:
    view: View
    seat: int
    lay: Solution
    """The most that this rival sees how to lay."""

    @cached_property
    def held(self) -> Tiles:
        return held_in(self.view)

    @cached_property
    def stuck(self) -> Tiles:
        """The tiles that have no place on the table, and so cost a turn each."""
        return without(self.held, self.lay.laid)

    @cached_property
    def opponents(self) -> list[int]:
        """In the order of play."""
        seats = len(self.view.counts)
        return [(self.seat + step * self.view.direction) % seats for step in range(1, seats)]

    @cached_property
    def leader(self) -> int:
        """The opponent closest to going out; of equals, the one who plays first."""
        return min(self.opponents, key=lambda other: self.view.counts[other])

    @property
    def leader_is_next(self) -> bool:
        return self.leader == self.opponents[0]

    @property
    def threatened(self) -> bool:
        return self.view.counts[self.leader] <= NEARLY_OUT

    @property
    def head_to_head(self) -> bool:
        return len(self.opponents) == 1

    def usefulness(self, tile: Tile) -> float:
        """How much this rival would like to keep `tile`: 0 is junk and 1 has a place to go."""
        if tile == WILD:
            return 2
        if tile not in self.stuck:
            return 1
        if tile in NUMBER_OF:
            return 0.2 + 0.15 * min(3, sum(are_partners(tile, other) for other in self.stuck))
        return 0.8 if tile == BILLABONG or action_of(tile) in ("hop", "rang", "croc") else 0
