"""The parts of a move that need no judgement: forced answers, the free action and the call."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from games.engine.rivals.rumbaroo.aims import aimed_discard, gift_for_the_mob
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rumbaroo.state import Discard, Draw, Keep, Lay, Move, Swipe
from games.engine.rumbaroo.tiles import WILD, action_of
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.solver import Solution
from games.engine.table import tiles_on

Hit: TypeAlias = Literal["skip", "draw"]


def obvious_move(outlook: Outlook) -> Move | None:
    """The answer to a Mob, a Croc Snap or a drawn tile, or the move that goes out."""
    view = outlook.view
    if view.mob:
        return gift_for_the_mob(outlook)
    if view.drawn:
        wanted = view.drawn == WILD or view.drawn not in outlook.stuck
        return Keep() if wanted else aimed_discard(outlook, view.drawn)
    if view.discards and (view.croc or len(outlook.held) == 1):
        return aimed_discard(outlook, view.discards[0])
    if view.croc:
        return Draw()
    return None if outlook.stuck else Lay(table=outlook.lay.table)


def aimed_lay(outlook: Outlook, lay: Solution, hit: Hit) -> Lay:
    """A free action always falls on whoever is closest to going out."""
    if not earns_a_free_action(lay):
        return Lay(table=lay.table)
    return Lay(table=lay.table, target=outlook.leader, hit=hit if outlook.view.pool else "skip")


def earns_a_free_action(lay: Solution) -> bool:
    return len(lay.laid) >= TILES_FOR_A_FREE_ACTION


def with_call(outlook: Outlook, move: Move) -> Move:
    """Everyone hears a call, so it is made only when it is true."""
    return replace(move, call=True) if _leaves_one_tile(outlook, move) else move


def _leaves_one_tile(outlook: Outlook, move: Move) -> bool:
    view, held = outlook.view, len(outlook.held)
    match move:
        case Lay():
            return held - len(tiles_on(move.table)) + len(tiles_on(view.table)) == 1
        case Discard():
            sends_back = action_of(move.tile) == "rang" and action_of(view.top) != "rang"
            gains_one = move.steal is not None or (sends_back and view.top_by == outlook.seat)
            return held == 2 and not gains_one
        case Swipe():
            return held == 1
    return False
