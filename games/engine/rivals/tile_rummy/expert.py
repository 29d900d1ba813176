"""Expert at Tile Rummy.

A tile is as useful to its owner on the rack as on the table, where it serves everyone else too.
So once it has opened, Expert lays only to go out, to limit a loss that it sees coming, or to win
a blocked round.
"""

import random
from typing import Final

from games.engine.rivals.sightings import extensions, new_melds
from games.engine.rivals.tile_rummy.unseen import Reckoning
from games.engine.table import Table, tiles_on
from games.engine.tile_rummy import Draw, Lay, Move, View
from games.engine.tiles import JOKER, Tiles, without

TOO_DANGEROUS: Final = 0.3
"""Stopping sooner gives away fewer points, and more rounds."""
LAYS_WEIGHED: Final = 10


def expert(view: View, seat: int, dice: random.Random) -> Move:
    reckoning = Reckoning(view, seat, dice)
    if not view.opened[seat]:
        return _open(reckoning)
    if reckoning.goes_out(view.hand):
        return _shed(reckoning)
    if not view.pool:
        return _play_for_the_block(reckoning)
    danger = reckoning.danger()
    return _shed(reckoning) if danger >= TOO_DANGEROUS and danger > reckoning.hope() else Draw()


def _open(reckoning: Reckoning) -> Move:
    """With everything if that goes out, and otherwise with as few melds as will do."""
    view = reckoning.view
    lay = reckoning.lay(view.hand)
    if 0 < len(lay.laid) < len(view.hand):
        jokers = [(JOKER,)] * lay.laid.count(JOKER)
        for spared in (*jokers, *sorted(lay.table[len(view.table) :], key=len, reverse=True)):
            if (less := reckoning.lay(without(lay.laid, spared))).laid:
                lay = less
    return Lay(lay.table) if lay.laid else Draw()


def _shed(reckoning: Reckoning) -> Move:
    lay = reckoning.lay(reckoning.view.hand, "points")
    return Lay(lay.table) if lay.laid else Draw()


def _play_for_the_block(reckoning: Reckoning) -> Move:
    """With the lowest hand it passes. Otherwise it gets lower by a lay that lets nobody out."""
    view, racks = reckoning.view, reckoning.deal_the_rest()

    def lets_someone_out(table: Table) -> bool:
        return any(view.opened[seat] and reckoning.goes_out(racks[seat], table) for seat in racks)

    if lets_someone_out(view.table):
        return _shed(reckoning)
    counted = (
        max(_value(view, rack), 0 if view.opened[seat] else view.rules.unopened)
        for seat, rack in racks.items()
    )
    if _value(view, view.hand) < min(counted):
        return Draw()
    safe = next((table for table in _small_lays(view) if not lets_someone_out(table)), None)
    return Lay(safe) if safe else _shed(reckoning)


def _small_lays(view: View) -> list[Table]:
    """One meld or one tile, with no joker: those that shed the most points for each tile first."""
    rack, high_one = tuple(tile for tile in view.hand if tile != JOKER), view.rules.high_one
    lays = [see(view.table, rack, high_one=high_one) for see in (extensions, new_melds)]

    def worth(table: Table) -> float:
        laid = without(tiles_on(table), tiles_on(view.table))
        return _value(view, laid) / len(laid)

    return sorted((*lays[0], *lays[1]), key=worth, reverse=True)[:LAYS_WEIGHED]


def _value(view: View, rack: Tiles) -> int:
    return sum(map(view.rules.value_in_hand, rack))
