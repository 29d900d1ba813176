"""Laying tiles: a player submits the whole table as it should look afterwards."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeAlias

from games.engine.melds import Meld, arrange, identity
from games.engine.refusal import Refusal, gettext_noop
from games.engine.tiles import Tile, Tiles, without

Table: TypeAlias = tuple[Meld, ...]


def tiles_on(table: Table) -> Tiles:
    return tuple(chain.from_iterable(table))


def disturbed(before: Table, after: Table) -> tuple[int, ...]:
    """The places of the melds of `before` that gain, lose or move a tile."""
    standing, places = [identity(meld) for meld in after], []
    for place, meld in enumerate(map(identity, before)):
        if meld in standing:
            standing.remove(meld)
        else:
            places.append(place)
    return tuple(places)


def lay(
    before: Table, submitted: Table, held: Iterable[Tile], *, high_one: bool = False
) -> tuple[Table, Tiles]:
    """Check a lay. Returns the table to store and the tiles that came from the hand."""
    old, new = tiles_on(before), tiles_on(submitted)
    laid = without(new, old)
    if without(laid, held):
        raise Refusal("tile_not_held", gettext_noop("You can only play tiles that you hold."))
    if without(old, new):
        raise Refusal(
            "table_tile_missing", gettext_noop("Every tile that was on the table must stay on it.")
        )
    if not laid:
        raise Refusal("nothing_laid", gettext_noop("Lay at least one tile from your rack."))
    return tuple(arrange(meld, high_one=high_one) for meld in submitted), laid
