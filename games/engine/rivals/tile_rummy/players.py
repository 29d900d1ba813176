"""How each player takes a turn of Tile Rummy."""

import random
from functools import partial
from typing import Final

from games.engine.rivals.by_eye import beginners_lay, beginners_opening, practised_lay
from games.engine.rivals.holding_back import smallest_part
from games.engine.rivals.tile_rummy.second_look import BEGINNER, PRACTISED, second_look
from games.engine.solver import Solution, best_lay, can_go_out
from games.engine.tile_rummy import Draw, Lay, Move, View
from games.engine.tiles import JOKER

WORTH_A_TURN: Final = 3
"""Fewer tiles stay playable in the rack, and a draw does more for the stuck ones.

Never laying until the whole rack goes down is far stronger still, and is left to Expert.
"""


def easy(view: View, seat: int, dice: random.Random) -> Move:
    table, high_one = view.table, view.rules.high_one
    if not view.opened[seat]:
        return _lay_or_draw(beginners_opening(table, view.hand, view.opening, high_one=high_one))
    at_a_glance = beginners_lay(table, view.hand, dice, high_one=high_one)
    return _lay_or_draw(second_look(view, at_a_glance, BEGINNER, dice))


def medium(view: View, seat: int, _dice: random.Random) -> Move:
    if not view.opened[seat]:
        return _lay_or_draw(_solver(view, seat)(view.hand))
    at_a_glance = practised_lay(view.table, view.hand, high_one=view.rules.high_one)
    return _lay_or_draw(second_look(view, at_a_glance, PRACTISED, _dice))


def hard(view: View, seat: int, _dice: random.Random) -> Move:
    solve = _solver(view, seat)
    lay = solve(view.hand)
    if len(lay.laid) in (0, len(view.hand)):
        return _lay_or_draw(lay)
    if _round_is_ending(view, seat):
        return Lay(solve(view.hand, objective="points").table)
    if opening := _opening(view, seat):
        part = smallest_part(view.table, lay, opening=opening, high_one=view.rules.high_one)
        return Lay(part.table)
    if JOKER in lay.laid:
        # On the table a joker serves everyone; in the rack it is kept for going out.
        lay = solve(tuple(tile for tile in view.hand if tile != JOKER))
    return Lay(lay.table) if len(lay.laid) >= WORTH_A_TURN else Draw()


def greedy(view: View, seat: int, _dice: random.Random) -> Move:
    return _lay_or_draw(_solver(view, seat)(view.hand))


def hoarder(view: View, seat: int, _dice: random.Random) -> Move:
    may_lay = not view.opened[seat] or not view.pool
    if may_lay or can_go_out(view.table, view.hand, high_one=view.rules.high_one):
        return greedy(view, seat, _dice)
    return Draw()


def _solver(view: View, seat: int) -> partial[Solution]:
    """From a rack to its best lay on this table, under the rules in force."""
    return partial(
        best_lay,
        view.table,
        opening=_opening(view, seat),
        high_one=view.rules.high_one,
        joker=view.rules.joker,
    )


def _opening(view: View, seat: int) -> int:
    return 0 if view.opened[seat] else view.opening


def _round_is_ending(view: View, seat: int) -> bool:
    fewest = min(count for other, count in enumerate(view.counts) if other != seat)
    return fewest == 1 or not view.pool


def _lay_or_draw(lay: Solution) -> Move:
    return Lay(lay.table) if lay.laid else Draw()
