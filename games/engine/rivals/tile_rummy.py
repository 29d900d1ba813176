"""How each player takes a turn of Tile Rummy."""

import random
from typing import Final

from games.engine.rivals.by_eye import beginners_lay, beginners_opening, practised_lay
from games.engine.rivals.holding_back import smallest_part
from games.engine.solver import Solution, best_lay
from games.engine.tile_rummy import Draw, Lay, Move, View
from games.engine.tiles import JOKER

WORTH_A_TURN: Final = 3
"""Fewer tiles stay playable in the rack, and a draw does more for the stuck ones.

Never laying until the whole rack goes down is far stronger still, and no fun to sit opposite.
"""


def easy(view: View, seat: int, dice: random.Random) -> Move:
    if not view.opened[seat]:
        return _lay_or_draw(beginners_opening(view.table, view.hand, view.opening))
    return _lay_or_draw(beginners_lay(view.table, view.hand, dice))


def medium(view: View, seat: int, _dice: random.Random) -> Move:
    if not view.opened[seat]:
        return _lay_or_draw(best_lay(view.table, view.hand, opening=view.opening))
    return _lay_or_draw(practised_lay(view.table, view.hand))


def hard(view: View, seat: int, _dice: random.Random) -> Move:
    table, opening = view.table, _opening(view, seat)
    lay = best_lay(table, view.hand, opening=opening)
    if len(lay.laid) in (0, len(view.hand)):
        return _lay_or_draw(lay)
    if _round_is_ending(view, seat):
        return Lay(best_lay(table, view.hand, opening=opening, objective="points").table)
    if opening:
        return Lay(smallest_part(table, lay, opening=opening).table)
    if JOKER in lay.laid:
        # On the table a joker serves everyone; in the rack it is kept for going out.
        lay = best_lay(table, tuple(tile for tile in view.hand if tile != JOKER))
    return Lay(lay.table) if len(lay.laid) >= WORTH_A_TURN else Draw()


def greedy(view: View, seat: int, _dice: random.Random) -> Move:
    return _lay_or_draw(best_lay(view.table, view.hand, opening=_opening(view, seat)))


def _opening(view: View, seat: int) -> int:
    return 0 if view.opened[seat] else view.opening


def _round_is_ending(view: View, seat: int) -> bool:
    fewest = min(count for other, count in enumerate(view.counts) if other != seat)
    return fewest == 1 or not view.pool


def _lay_or_draw(lay: Solution) -> Move:
    return Lay(lay.table) if lay.laid else Draw()
