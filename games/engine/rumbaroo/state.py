"""A round of Rumbaroo, and the moves that can be made in it."""

from typing import TypeAlias

from msgspec import Struct

from games.engine.scoring import Outcome
from games.engine.table import Table
from games.engine.tiles import Tile, Tiles

Spot: TypeAlias = tuple[int, int]
"""A meld's place on the table, and a tile's place in it."""


class State(Struct, frozen=True):
    seed: str
    hands: tuple[Tiles, ...]
    pouches: tuple[Tile | None, ...]
    skips: tuple[int, ...]
    pool: Tiles
    pile: Tiles
    """Top tile last."""
    colour: str
    turn: int
    pile_by: int | None = None
    table: Table = ()
    direction: int = 1
    croc: int = 0
    drawn: Tile | None = None
    """In hand already, and waiting to be discarded or kept."""
    mob: tuple[Tile | None, ...] | None = None
    """Each seat's pick, while a Mob is on."""
    called: bool = False
    passed: tuple[int, ...] = ()
    turn_number: int = 1
    rolls: int = 0
    outcome: Outcome | None = None

    def held(self, seat: int) -> Tiles:
        """The hand, and after it the pouched tile, so that a hand's twin is played first."""
        pouched = self.pouches[seat]
        return self.hands[seat] if pouched is None else (*self.hands[seat], pouched)

    def going_round(self, first: int) -> list[int]:
        seats = len(self.hands)
        return [(first + step * self.direction) % seats for step in range(seats)]

    def after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def undecided(self) -> tuple[int, ...]:
        """The seats that still have to pick for the Mob."""
        picks = enumerate(self.mob or ())
        return tuple(seat for seat, pick in picks if pick is None and self.hands[seat])


class _Move(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    call: bool = False


class Discard(_Move, frozen=True, kw_only=True, tag="discard"):
    tile: Tile
    colour: str | None = None
    target: int | None = None
    number: int | None = None
    tuck: Tile | None = None
    steal: Spot | None = None


class Lay(_Move, frozen=True, kw_only=True, tag="lay"):
    table: Table
    target: int | None = None
    hit: str | None = None


class Swipe(_Move, frozen=True, kw_only=True, tag="swipe"):
    tile: Tile
    at: Spot


class Draw(_Move, frozen=True, kw_only=True, tag="draw"):
    """Draw a tile, take a Croc Snap, or pass."""


class Keep(_Move, frozen=True, kw_only=True, tag="keep"):
    pass


class Give(_Move, frozen=True, kw_only=True, tag="give"):
    tile: Tile


class Call(_Move, frozen=True, kw_only=True, tag="call"):
    """The call on its own, which leaves the turn as it was."""


Move: TypeAlias = Discard | Lay | Swipe | Draw | Keep | Give | Call
