"""What a move did, for the log, and who may know which part of it."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.tiles import Tiles


class Line(Struct, frozen=True, omit_defaults=True):
    """One thing that happened, as one viewer is told it. The page puts it into words."""

    kind: str
    seat: int | None = None
    tiles: Tiles = ()
    count: int | None = None
    target: int | None = None
    colour: str | None = None

    @property
    def plays_tiles(self) -> bool:
        """Whether `tiles` are what `seat` chose to put down."""
        return self.kind in {"opened", "laid", "discarded"}


class Event(Struct, frozen=True, omit_defaults=True):
    """A line that everyone sees, and the tiles in it that only some seats may."""

    line: Line
    secret: Tiles = ()
    known_to: tuple[int, ...] = ()

    def told_to(self, seat: int | None) -> Line:
        return replace(self.line, tiles=self.secret) if seat in self.known_to else self.line


def drew(seat: int, tiles: Tiles) -> Event:
    return Event(Line("drew", seat, count=len(tiles)), secret=tiles, known_to=(seat,))
