"""Expert: makes the move that leaves it the best chance of winning the round."""

import random

from games.engine.rivals.rumbaroo.aims import aimed_discard
from games.engine.rivals.rumbaroo.estimate import Estimate
from games.engine.rivals.rumbaroo.look_ahead import LookAhead
from games.engine.rivals.rumbaroo.moves import aimed_lay, obvious_move, with_call
from games.engine.rivals.rumbaroo.outlook import Outlook, held_in
from games.engine.rivals.rumbaroo.position import position_of
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rivals.rumbaroo.weighing import GETS_SOMEWHERE, best_besides_laying
from games.engine.rumbaroo.state import Discard, Move
from games.engine.rumbaroo.tiles import action_of
from games.engine.rumbaroo.view import View
from games.engine.solver import best_lay
from games.engine.solver.effort import GLANCE
from games.engine.table import tiles_on
from games.engine.tiles import Tiles


def expert(bag: Tiles, view: View, seat: int, dice: random.Random) -> Move:
    outlook = glance(view, seat)
    if move := move_without_search(outlook):
        return with_call(outlook, move)
    unseen = Unseen(bag, in_sight(view), dice)
    search = LookAhead(view, seat, unseen, Estimate(view, unseen))
    options = search.options(position_of(outlook))
    chances = search.chances(options) if len(options) > 1 else [1.0]
    move, _ = options[chances.index(max(chances))]
    return completed(outlook, move)


def glance(view: View, seat: int) -> Outlook:
    return Outlook(view, seat, best_lay(view.table, held_in(view), effort=GLANCE))


def in_sight(view: View) -> Tiles:
    return (*held_in(view), *tiles_on(view.table), view.top)


def move_without_search(outlook: Outlook) -> Move | None:
    """Going out, answering a Croc Snap, and shedding tiles once there are none to draw."""
    view = outlook.view
    if view.mob or view.drawn:
        return None
    if (move := obvious_move(outlook)) or view.pool:
        return move
    worth, move = best_besides_laying(outlook)
    if outlook.lay.laid and (len(outlook.lay.laid) > 1 or worth < GETS_SOMEWHERE):
        return aimed_lay(outlook, outlook.lay, "skip")
    return move


def completed(outlook: Outlook, move: Move) -> Move:
    """Adds the call, and the aims that the search leaves open."""
    if isinstance(move, Discard) and action_of(move.tile) in ("pouch", "swap", "didge"):
        move = aimed_discard(outlook, move.tile)
    return with_call(outlook, move)
