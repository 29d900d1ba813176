"""How each player takes a turn of Rumbaroo."""

import random
from collections.abc import Callable
from functools import partial
from typing import Final

from games.engine.rivals.by_eye import beginners_lay, practised_lay
from games.engine.rivals.holding_back import smallest_part
from games.engine.rivals.rumbaroo.aims import aimed_discard
from games.engine.rivals.rumbaroo.moves import (
    aimed_lay,
    earns_a_free_action,
    obvious_move,
    with_call,
)
from games.engine.rivals.rumbaroo.outlook import Outlook, held_in
from games.engine.rivals.rumbaroo.weighing import GETS_SOMEWHERE, best_besides_laying
from games.engine.rumbaroo.state import Draw, Move, Swipe
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.rumbaroo.view import View
from games.engine.solver import Solution, best_lay
from games.engine.table import Table
from games.engine.tiles import Tiles

FORGETS_THE_CALL: Final = 0.3
NOTICES_A_SWIPE: Final = 0.3
ENOUGH_IN_RESERVE: Final = 6
"""With this many tiles ready, Hard can lay a meld and still has one for a free action."""


def easy(view: View, seat: int, dice: random.Random) -> Move:
    outlook = _look(view, seat, partial(beginners_lay, dice=dice))
    move = obvious_move(outlook) or _beginners_move(outlook, dice)
    return move if dice.random() < FORGETS_THE_CALL else with_call(outlook, move)


def medium(view: View, seat: int, _dice: random.Random) -> Move:
    outlook = _look(view, seat, practised_lay)
    return with_call(outlook, obvious_move(outlook) or _practised_move(outlook))


def hard(view: View, seat: int, _dice: random.Random) -> Move:
    outlook = _look(view, seat, best_lay)
    return with_call(outlook, obvious_move(outlook) or planned_move(outlook))


def greedy(view: View, seat: int, _dice: random.Random) -> Move:
    outlook = _look(view, seat, best_lay)
    return with_call(outlook, obvious_move(outlook) or _greedy_move(outlook))


def hoarder(view: View, seat: int, _dice: random.Random) -> Move:
    outlook = _look(view, seat, best_lay)
    return with_call(outlook, obvious_move(outlook) or _hoarders_move(outlook))


def _look(view: View, seat: int, find_lay: Callable[[Table, Tiles], Solution]) -> Outlook:
    return Outlook(view, seat, find_lay(view.table, held_in(view)))


def _beginners_move(outlook: Outlook, dice: random.Random) -> Move:
    view, lay = outlook.view, outlook.lay
    if earns_a_free_action(lay):
        return aimed_lay(outlook, lay, "skip" if dice.getrandbits(1) else "draw")
    if view.swipes and dice.random() < NOTICES_A_SWIPE:
        return Swipe(tile=view.swipes[0].tile, at=view.swipes[0].at)
    if view.discards:
        return aimed_discard(outlook, dice.choice(view.discards))
    return aimed_lay(outlook, lay, "skip") if lay.laid else Draw()


def _practised_move(outlook: Outlook) -> Move:
    worth, move = best_besides_laying(outlook)
    if earns_a_free_action(outlook.lay) or (outlook.lay.laid and worth < GETS_SOMEWHERE):
        return aimed_lay(outlook, outlook.lay, "draw" if outlook.threatened else "skip")
    return move


def planned_move(outlook: Outlook) -> Move:
    """Ready tiles all go down in one turn whenever that comes, so the stuck ones go first."""
    view, lay = outlook.view, outlook.lay
    worth, move = best_besides_laying(outlook, guard_melds=True)
    idle = worth < GETS_SOMEWHERE
    last_chance = view.counts[outlook.leader] == 1
    if earns_a_free_action(lay):
        if outlook.head_to_head and len(outlook.stuck) == 1 and outlook.stuck[0] in view.discards:
            return aimed_lay(outlook, lay, "skip")  # The extra turn discards the last tile.
        if not view.pool:
            return _shed_points(outlook)
        if last_chance or (idle and (outlook.threatened or len(lay.laid) >= ENOUGH_IN_RESERVE)):
            part = smallest_part(view.table, lay, at_least=TILES_FOR_A_FREE_ACTION)
            return aimed_lay(outlook, part, "draw")
    if lay.laid and idle and (last_chance or not view.pool):
        return _shed_points(outlook)
    return move


def _shed_points(outlook: Outlook) -> Move:
    lay = best_lay(outlook.view.table, outlook.held, objective="points")
    return aimed_lay(outlook, lay, "draw")


def _greedy_move(outlook: Outlook) -> Move:
    if outlook.lay.laid:
        return aimed_lay(outlook, outlook.lay, "draw")
    return best_besides_laying(outlook)[1]


def _hoarders_move(outlook: Outlook) -> Move:
    return best_besides_laying(outlook)[1] if outlook.view.pool else _greedy_move(outlook)
