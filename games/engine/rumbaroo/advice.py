"""What a hint adds in Rumbaroo: the best move besides a lay, with its reason, and the call."""

from msgspec.structs import replace

from games.engine.advice import Advice, Suggestion
from games.engine.rivals.rumbaroo.moves import earns_a_free_action, obvious_move, with_call
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rivals.rumbaroo.weighing import best_besides_laying
from games.engine.rumbaroo.state import Discard, Give, Keep, Lay, Move, Swipe
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of
from games.engine.rumbaroo.view import View
from games.engine.solver import Solution
from games.engine.tiles import Tile


def advise(view: View, seat: int, on_laying: Advice, ready: Solution) -> Advice:
    """`ready` is the most that the seat could lay, even while it has something else to answer."""
    outlook = Outlook(view, seat, ready)
    if on_laying.goes_out:
        return on_laying
    move = obvious_move(outlook) or best_besides_laying(outlook)[1]
    suggestion = Suggestion(replace(move, call=_needs_call(outlook, move)), _reason(outlook, move))
    if not on_laying.tiles:
        return replace(on_laying, suggestion=suggestion)
    notes = {
        "free_action": earns_a_free_action(ready),
        "call": _needs_call(outlook, Lay(table=ready.table)),
    }
    return replace(on_laying, notes=tuple(filter(notes.get, notes)), suggestion=suggestion)


def _needs_call(outlook: Outlook, move: Move) -> bool:
    view = outlook.view
    if view.called or view.turn != outlook.seat or not view.pool:
        return False
    # The Mob gives a tile for a tile.
    return len(outlook.held) == 1 if view.mob else with_call(outlook, move).call


def _reason(outlook: Outlook, move: Move) -> str:
    view = outlook.view
    match move:
        case Give():
            return "least_useful"
        case Keep():
            return "keep_wild" if view.drawn == WILD else "keep_to_lay"
        case Swipe():
            return "wins_wild"
        case Discard():
            return _reason_to_discard(outlook, move.tile)
    if view.croc:
        return "no_croc"
    return "worth_holding" if view.discards else "no_match"


def _reason_to_discard(outlook: Outlook, tile: Tile) -> str:
    if len(outlook.held) == 1:
        return "goes_out"
    if outlook.view.croc:
        return "snaps_back"
    if tile in COLOURLESS:
        return "names_colour"
    if action_of(tile) in ("hop", "croc") and outlook.leader_is_next:
        return "slows_leader"
    if action_of(tile):
        return "never_melds"
    return "fits_no_meld" if tile in outlook.stuck else "matches"
