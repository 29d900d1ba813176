"""Hints: the solver's best lay, or the game's advice in steps, for a player who may have them."""

import threading
from typing import Any, Final

from games.actions.locked_match import locked_match
from games.engine.advice import Advice
from games.engine.game import AnyGame, Laying
from games.engine.refusal import Refusal, gettext_noop
from games.engine.solver import Solution, best_lay
from games.engine.solver.effort import GLANCE, USUAL_EFFORT
from games.live.match_commands import Ack, AskHint, Hint

# A hint is solved on a database thread, and only one of those may be at a long search.
_thinking: Final = threading.Lock()


def give_hint(user_id: int, command: AskHint) -> Ack:
    with locked_match(command.match) as snapshot:
        seat = snapshot.seat_of(user_id)
        snapshot.require_turn(command.round, command.turn)
        if not snapshot.has_hints:
            raise Refusal("no_hints", gettext_noop("Hints are off in this match."))
        game, state = snapshot.match.rules, snapshot.state
        laying = game.laying(state, seat.number)
        if command.steps and seat.number not in game.waiting(state).seats:
            raise Refusal("not_now", gettext_noop("A hint is for when it is your move."))
        if laying is None and not command.steps:
            raise Refusal("not_now", gettext_noop("A hint is for a turn on which you can lay."))
        this_turn = f"{command.round}:{command.turn}"
        if seat.hinted_turn != this_turn:
            snapshot.update_seat(seat, hinted_turn=this_turn, hints_used=seat.hints_used + 1)
    # Solved after the commit, so that no lock waits for the search.
    if command.steps or laying is None:
        return Ack(command.id, advice=_advice(game, state, seat.number))
    solution = _best(laying)
    return Ack(command.id, hint=Hint(solution.laid, solution.table))


def _advice(game: AnyGame, state: Any, seat: int) -> Advice:
    if _thinking.acquire(blocking=False):
        try:
            return game.advise(state, seat, USUAL_EFFORT)
        finally:
            _thinking.release()
    if not (quick := game.advise(state, seat, GLANCE)).is_best:
        raise _busy()
    return quick


def _busy() -> Refusal:
    # Asking again costs nothing, since a hint is counted once a turn.
    return Refusal("busy", gettext_noop("This hint needs more thought. Ask again in a moment."))


def _best(laying: Laying) -> Solution:
    if (quick := _search(laying, GLANCE)).effort_spent <= GLANCE:
        return quick
    if not _thinking.acquire(blocking=False):
        if quick.is_best:
            return quick
        raise _busy()
    try:
        return _search(laying, USUAL_EFFORT)
    finally:
        _thinking.release()


def _search(laying: Laying, effort: int) -> Solution:
    return best_lay(
        laying.table, laying.rack, opening=laying.opening, high_one=laying.high_one, effort=effort
    )
