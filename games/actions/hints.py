"""Hints: the solver's best lay, for a player who may have it."""

from games.actions.locked_match import locked_match
from games.engine.refusal import Refusal, gettext_noop
from games.engine.solver import best_lay
from games.live.match_commands import Ack, AskHint, Hint


def give_hint(user_id: int, command: AskHint) -> Ack:
    with locked_match(command.match) as snapshot:
        seat = snapshot.seat_of(user_id)
        snapshot.require_turn(command.round, command.turn)
        if not snapshot.has_hints:
            raise Refusal("no_hints", gettext_noop("Hints are off in this match."))
        laying = snapshot.match.rules.laying(snapshot.state, seat.number)
        if laying is None:
            raise Refusal("not_now", gettext_noop("A hint is for a turn on which you can lay."))
        this_turn = f"{command.round}:{command.turn}"
        if seat.hinted_turn != this_turn:
            snapshot.update_seat(seat, hinted_turn=this_turn, hints_used=seat.hints_used + 1)
    # Solved after the commit, so that no lock waits for the search.
    solution = best_lay(laying.table, laying.rack, opening=laying.opening)
    return Ack(command.id, hint=Hint(solution.laid, solution.table))
