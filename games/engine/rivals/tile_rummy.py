"""How each player takes a turn of Tile Rummy."""

import random
from typing import Final

from games.engine.rivals.by_eye import beginners_lay, beginners_opening, practised_lay
from games.engine.rivals.holding_back import smallest_part
from games.engine.solver import Solution, best_lay
from games.engine.tile_rummy import Draw, Lay, Move, View
from games.engine.tiles import JOKER

NEARLY_OUT: Final = 2
"""An opponent with this many tiles may well go out on their next turn."""
HOLD_JOKER = 99


def easy(view: View, seat: int, dice: random.Random) -> Move:
    if not view.opened[seat]:
        return _lay_or_draw(beginners_opening(view.table, view.hand, view.opening))
    return _lay_or_draw(beginners_lay(view.table, view.hand, dice))


def medium(view: View, seat: int, _dice: random.Random) -> Move:
    if not view.opened[seat]:
        return _lay_or_draw(best_lay(view.table, view.hand, opening=view.opening))
    return _lay_or_draw(practised_lay(view.table, view.hand))


def hard(view: View, seat: int, _dice: random.Random) -> Move:
    """Any lay saves a draw, so a small one each turn beats a big one that feeds the table."""
    opening = _opening(view, seat)
    most = best_lay(view.table, view.hand, opening=opening)
    if len(most.laid) in (0, len(view.hand)):
        return _lay_or_draw(most)
    if _round_is_ending(view, seat):
        return _lay_or_draw(best_lay(view.table, view.hand, opening=opening, objective="points"))
    part = smallest_part(view.table, most, opening=opening)
    if JOKER in part.laid and not opening and len(view.hand) - len(most.laid) >= HOLD_JOKER:
        return Draw()
    return _lay_or_draw(part)


def greedy(view: View, seat: int, _dice: random.Random) -> Move:
    return _lay_or_draw(best_lay(view.table, view.hand, opening=_opening(view, seat)))


def _opening(view: View, seat: int) -> int:
    return 0 if view.opened[seat] else view.opening


def _round_is_ending(view: View, seat: int) -> bool:
    fewest = min(count for other, count in enumerate(view.counts) if other != seat)
    return fewest <= NEARLY_OUT or not view.pool


def _lay_or_draw(lay: Solution) -> Move:
    return Lay(lay.table) if lay.laid else Draw()
