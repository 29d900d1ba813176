"""A hint: the rack tiles that can go down, the melds involved, and the lay tile by tile."""

from msgspec import Struct

from games.engine.movements import Movement, movements
from games.engine.table import Table, disturbed, tiles_on
from games.engine.tiles import Tiles, without


class Suggestion(Struct, frozen=True):
    """A move other than a lay. The game's own page has the words for its reason."""

    move: Struct
    reason: str


class Advice(Struct, frozen=True):
    tiles: Tiles = ()
    """Those of the rack that go down, if any can."""
    melds: tuple[int, ...] = ()
    """The places on the table of the melds that change."""
    movements: tuple[Movement, ...] = ()
    table: Table = ()
    """The whole table after the lay."""
    goes_out: bool = False
    is_best: bool = True
    """False if the effort ran out, so that more tiles might go down."""
    notes: tuple[str, ...] = ()
    """Codes for what the game has to add about the lay."""
    suggestion: Suggestion | None = None


def advice_on_lay(before: Table, rack: Tiles, after: Table, *, high_one: bool = False) -> Advice:
    """The steps of a legal lay, or of none if `after` holds no tile of the rack."""
    laid = without(tiles_on(after), tiles_on(before))
    if not laid:
        return Advice(table=before)
    steps = tuple(movements(before, laid, after, high_one=high_one))
    return Advice(laid, disturbed(before, after), steps, after, goes_out=len(laid) == len(rack))
