"""How each player takes a turn of Rumbaroo."""

import random
from typing import Final

from msgspec.structs import replace

from games.engine.rivals.by_eye import beginners_lay, practised_lay
from games.engine.rivals.holding_back import smallest_part
from games.engine.rivals.rumbaroo.aims import aimed_discard, gift_for_the_mob
from games.engine.rivals.rumbaroo.discards import discard_worth
from games.engine.rivals.rumbaroo.outlook import Outlook, held_in
from games.engine.rumbaroo.state import Discard, Draw, Keep, Lay, Move, Swipe
from games.engine.rumbaroo.tiles import WILD, action_of
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.rumbaroo.view import View
from games.engine.solver import Solution, best_lay
from games.engine.table import tiles_on
from games.engine.tiles import NUMBER_OF

FORGETS_THE_CALL: Final = 0.3
NOTICES_A_SWIPE: Final = 0.3
P = dict(
    lay=1.5,
    small=0.3,
    swipe=1.2,
    swipe2=0.5,
    part=1,
    hit="draw",
    ghit="draw",
    mhit="skip",
    tlay=1.5,
    draw=-0.5,
    end=1,
)


def easy(view, seat, dice):
    outlook = Outlook(view, seat, beginners_lay(view.table, held_in(view), dice))
    laid = len(outlook.lay.laid) if "lay" in view.choices else 0
    if view.mob:
        return gift_for_the_mob(outlook)
    if laid >= min(TILES_FOR_A_FREE_ACTION, len(outlook.held)):
        move = _lay(outlook, outlook.lay, dice.choice(("skip", "draw")))
    elif view.swipes and dice.random() < NOTICES_A_SWIPE:
        move = Swipe(tile=view.swipes[0].tile, at=view.swipes[0].at)
    elif view.discards:
        move = aimed_discard(outlook, dice.choice(view.discards))
    else:
        move = _lay(outlook, outlook.lay, "skip") if laid else Draw()
    return move if dice.random() < FORGETS_THE_CALL else _with_call(outlook, move)


def medium(view, seat, _dice):
    o = Outlook(view, seat, practised_lay(view.table, held_in(view)))
    return _with_call(o, _choose(o, P["mhit"], False))


def hard(view, seat, _dice):
    o = Outlook(view, seat, best_lay(view.table, held_in(view)))
    return _with_call(o, _choose(o, P["hit"], True))


def greedy(view, seat, _dice):
    o = Outlook(view, seat, best_lay(view.table, held_in(view)))
    if "lay" in view.choices and o.lay.laid:
        return _with_call(o, _lay(o, o.lay, P["ghit"]))
    return _with_call(o, _choose(o, P["ghit"], False))


def _choose(o, hit, plans):
    view = o.view
    if view.mob:
        return gift_for_the_mob(o)
    if len(o.held) == 1 and view.discards:
        return aimed_discard(o, view.discards[0])
    if view.croc:
        return aimed_discard(o, view.discards[0]) if view.discards else Draw()
    if view.drawn:
        return (
            Keep()
            if view.drawn == WILD or view.drawn not in o.stuck
            else aimed_discard(o, view.drawn)
        )
    if not o.stuck:
        return _lay(o, o.lay, hit)
    options = [(discard_worth(o, t), aimed_discard(o, t)) for t in view.discards]
    options += [
        (P["swipe"] if s.tile in o.stuck else P["swipe2"], Swipe(tile=s.tile, at=s.at))
        for s in view.swipes
    ]
    options.append((P["draw"], Draw()))
    worth, move = max(options, key=lambda x: x[0])
    n = len(o.lay.laid)
    if not plans:
        return _lay(o, o.lay, hit) if n >= 3 or (n and worth < 0.3) else move
    if n >= 3 and P["end"] and o.head_to_head and len(o.stuck) == 1 and o.stuck[0] in view.discards:
        return _lay(o, o.lay, "skip")
    if n >= 3 and worth < (P["tlay"] if o.threatened else P["lay"]):
        return _lay(o, smallest_part(view.table, o.lay, at_least=3) if P["part"] else o.lay, hit)
    if n and worth < P["small"]:
        part = smallest_part(view.table, o.lay)
        if WILD not in part.laid or P.get("wild"):
            return _lay(o, part, hit)
    return move


def _lay(outlook, lay, hit):
    if TILES_FOR_A_FREE_ACTION <= len(lay.laid) < len(outlook.held):
        return Lay(table=lay.table, target=outlook.leader, hit=hit if outlook.view.pool else "skip")
    return Lay(table=lay.table)


def _with_call(outlook, move):
    view, left = outlook.view, len(outlook.held)
    match move:
        case Lay():
            left -= len(tiles_on(move.table)) - len(tiles_on(view.table))
        case Discard():
            comes_back = (
                action_of(move.tile) == "rang" != action_of(view.top)
                and view.top_by == outlook.seat
            )
            left += (move.steal is not None) + comes_back - 1 if left > 1 else -1
        case Swipe():
            pass
        case _:
            return move
    return replace(move, call=left == 1)
