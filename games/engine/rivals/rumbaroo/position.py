"""A round as Expert imagines it after a move: its own tiles exactly, the others' by count."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from games.engine.game import replaced
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rumbaroo.tiles import action_of
from games.engine.table import Table
from games.engine.tiles import Tile, Tiles

BLOCKS: Final = ("hop", "rang", "croc")
GAMBLES: Final = ("mob", "swap", "dust", "didge")


class Hand(Struct, frozen=True):
    table: Table
    ready: Tiles
    stuck: Tiles
    laid_out: Table
    """The table as it would be with every ready tile on it."""


class Opponent(Struct, frozen=True):
    seat: int
    count: int
    skips: int
    lacks: str | None
    """The pile's colour, if they have let it go by."""
    chose: str | None
    """The pile's colour, if its top tile is theirs."""
    forced: int = 0
    """Tiles just forced on them, and not in `count`: likelier to be stuck than those they kept."""


class Position(Struct, frozen=True):
    hand: Hand
    opponents: tuple[Opponent, ...]
    """In the order of play."""
    top: Tile
    colour: str
    top_by: int | None
    gamble: str | None = None
    """The action just played, if it moves tiles that Expert cannot see."""

    def hitting(self, place: int, *, skips: int = 0, tiles: int = 0) -> "Position":
        was = self.opponents[place]
        now = replace(was, skips=was.skips + skips, forced=was.forced + tiles)
        return replace(self, opponents=replaced(self.opponents, place, now))

    def extra_turn(self) -> "Position | None":
        """The start of Expert's next turn, if everyone else misses theirs."""
        if not all(other.skips for other in self.opponents):
            return None
        paid = tuple(replace(other, skips=other.skips - 1) for other in self.opponents)
        return replace(self, opponents=paid)


def position_of(outlook: Outlook) -> Position:
    view, lay = outlook.view, outlook.lay
    return Position(
        Hand(view.table, lay.laid, outlook.stuck, lay.table),
        tuple(_opponents(outlook)),
        view.top,
        view.colour,
        view.top_by,
    )


def _opponents(outlook: Outlook) -> Iterator[Opponent]:
    view = outlook.view
    has_had_a_turn = view.top_by == outlook.seat
    skipped = outlook.opponents[0] if has_had_a_turn and action_of(view.top) in BLOCKS else None
    for seat in outlook.opponents:
        lacks = view.colour if has_had_a_turn and seat != skipped else None
        chose = view.colour if seat == view.top_by else None
        yield Opponent(seat, view.counts[seat], view.skips[seat], lacks, chose)
        has_had_a_turn = has_had_a_turn or seat == view.top_by
