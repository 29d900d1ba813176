"""What a move did, for the log, and who may know which part of it."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from games.engine.tiles import Tiles

TIME_CALLED: Final = "time_called"


class Line(Struct, frozen=True, omit_defaults=True):
    """One thing that happened, as one viewer is told it. The page puts it into words."""

    kind: str
    seat: int | None = None
    tiles: Tiles = ()
    count: int | None = None
    target: int | None = None
    colour: str | None = None
    by_rival: bool = False
    """A rival or a stand-in made this move for `seat`. Set when the move is recorded."""

    @property
    def plays_tiles(self) -> bool:
        """Whether `tiles` are what `seat` chose to put down."""
        return self.kind in {"opened", "laid", "discarded"}

    @property
    def is_aside(self) -> bool:
        """Whether it is only something said, with the turn's own move still to come."""
        return self.kind == "called"


class Event(Struct, frozen=True, omit_defaults=True):
    """A line that everyone sees, and the tiles in it that only some seats may."""

    line: Line
    secret: Tiles = ()
    known_to: tuple[int, ...] = ()

    def told_to(self, seat: int | None) -> Line:
        return replace(self.line, tiles=self.secret) if seat in self.known_to else self.line

    def played_by_rival(self, seat: int | None) -> "Event":
        is_its_own = self.line.seat == seat
        return replace(self, line=replace(self.line, by_rival=True)) if is_its_own else self


def drew(seat: int, tiles: Tiles) -> Event:
    return Event(Line("drew", seat, count=len(tiles)), secret=tiles, known_to=(seat,))
