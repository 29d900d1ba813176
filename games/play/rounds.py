"""Dealing a round, recording its moves and scoring it. The caller holds the match's lock."""

import secrets
from typing import Any, Final

import msgspec

from games.engine.chance import SEED_BYTES, first_starter, shared_seed
from games.engine.game import Step
from games.engine.scoring import Outcome, ends_match, next_starter
from games.models import Match, Move, Review, Round, Score
from games.play import clock, queries
from games.play.match_state import Snapshot
from games.play.state_diff import changes_between

MOVES_IN_VIEW: Final = 8
CHANGED_BY_A_MOVE: Final = ("state", "move_count", "recent_events", "ended_at")
CALL_OF_TIME: Final = {"do": "call_time"}
"""The body of the move, by no seat, with which an organiser ends a round."""
USUAL_ENDINGS: Final = {
    Match.Status.FINISHED: Match.Ending.AGREEMENT,
    Match.Status.ABANDONED: Match.Ending.UNRECORDED,
    Match.Status.VOIDED: Match.Ending.VOID,
}


def deal(match: Match, seats: int, starter: int | None = None) -> tuple[Round, Any]:
    if match.deal_key:
        seed = shared_seed(bytes.fromhex(match.deal_key), match.round_number + 1)
        # By rotation, since the last round's winner differs from table to table.
        starter = match.round_number % seats
    else:
        seed = secrets.token_bytes(SEED_BYTES)
    if starter is None:
        starter = 0 if match.refereed else first_starter(seed, seats)
    state = _dealt(match, seed, seats, starter)
    stored = msgspec.to_builtins(state)
    match.round_number += 1
    dealt = Round.objects.create(
        match=match,
        number=match.round_number,
        seed=seed.hex(),
        starter=starter,
        dealt=stored,
        state=stored,
    )
    return dealt, state


def deal_next(snapshot: Snapshot, outcome: Outcome) -> None:
    starter = next_starter(outcome, snapshot.round.starter)
    snapshot.round, snapshot.state = deal(snapshot.match, len(snapshot.seats), starter)
    for seat in snapshot.seats:
        snapshot.update_seat(seat, ready=False)
    clock.restart(snapshot)
    snapshot.touch()


def record(
    snapshot: Snapshot,
    step: Step[Any],
    seat: int | None = None,
    move: object = None,
    command_id: str = "",
    *,
    by_rival: bool = False,
) -> Move:
    """Append the move that led to `step`. With no seat, it was a timeout or a call of time."""
    current = snapshot.round
    clock_before = snapshot.waiting.clock
    told = tuple(event.played_by_rival(seat) if by_rival else event for event in step.events)
    events = msgspec.to_builtins(told)
    changes = changes_between(snapshot.state, step.state)
    snapshot.state = step.state
    snapshot.touch()
    current.state = msgspec.to_builtins(step.state)
    current.move_count += 1
    current.recent_events = [*current.recent_events, events][-MOVES_IN_VIEW:]
    if outcome := snapshot.outcome:
        current.ended_at = snapshot.now
        _score(snapshot, outcome)
        Review.ask_for([current.pk])
    if outcome or snapshot.waiting.clock != clock_before:
        clock.restart(snapshot)
    made = Move(
        round_id=current.pk,
        sequence=current.move_count,
        seat=seat,
        turn=clock_before.turn,
        by_rival=by_rival,
        command_id=command_id,
        body=msgspec.to_builtins(move),
        events=events,
        changes=changes,
        version=snapshot.match.version + 1,
        made_at=snapshot.now,
    )
    snapshot.unwritten += [(current, CHANGED_BY_A_MOVE), (made, None)]
    return made


def version_after(snapshot: Snapshot, round_number: int, seat: int, command_id: str) -> int | None:
    """The match's version after the move with that id, if it was ever recorded."""
    played = [snapshot.round]
    if round_number != snapshot.round.number:
        played = list(Round.objects.filter(match=snapshot.match, number=round_number).only("id"))
    moves = queries.select(
        Move,
        only=("id", "version"),
        round=[each.pk for each in played],
        seat=seat,
        command_id=command_id,
    )
    return moves[0].version if moves else None


def end_early(snapshot: Snapshot, status: Match.Status, ending: Match.Ending | None = None) -> None:
    """The round in play is not scored."""
    match, current = snapshot.match, snapshot.round
    match.status, match.ended_at = status, snapshot.now
    match.ending = ending or USUAL_ENDINGS[status]
    match.paused_by, match.held, match.held_by_organiser = None, False, False
    current.ended_at = current.ended_at or snapshot.now
    current.save(update_fields=["ended_at"])
    Review.ask_for([current.pk])
    clock.restart(snapshot)
    snapshot.changed = True


def lapse(snapshot: Snapshot) -> None:
    """Close a match that nobody plays. If it is rated, those who stayed still beat any who left."""
    has_losers = snapshot.match.rated and len({seat.left for seat in snapshot.seats}) > 1
    status = Match.Status.FINISHED if has_losers else Match.Status.ABANDONED
    end_early(snapshot, status, Match.Ending.LAPSED)


def replay(played: Round) -> Any:
    """The state that a round's seed and moves lead to."""
    played.require_known_format()
    rules = played.match.rules
    seed, seats = bytes.fromhex(played.seed), played.match.seats.count()
    state = _dealt(played.match, seed, seats, played.starter)
    for move in played.moves.all():
        if move.seat is None and move.body == CALL_OF_TIME:
            state = rules.call_time(state).state
        elif move.seat is None:
            state = rules.timeout(state).state
        else:
            state = rules.apply(state, move.seat, rules.read_move(move.body)).state
    return state


def _dealt(match: Match, seed: bytes, seats: int, starter: int) -> Any:
    # A game that declares no house rules need not take the argument.
    rules = [match.house_rules] if match.house_rules else []
    return match.rules.deal(seed, seats, starter, *rules)


def _score(snapshot: Snapshot, outcome: Outcome) -> None:
    match, gains = snapshot.match, list(zip(snapshot.seats, outcome.gains, strict=True))
    Score.objects.bulk_create(
        Score(round=snapshot.round, seat=seat, points=gain, hand_value=outcome.values[seat.number])
        for seat, gain in gains
    )
    for seat, gain in gains:
        snapshot.update_seat(seat, total=seat.total + gain, best_round=max(seat.best_round, gain))
    totals = [seat.total for seat in snapshot.seats]
    if ends_match(totals, match.target, rounds=match.round_limit, played=snapshot.round.number):
        match.status, match.ended_at = Match.Status.FINISHED, snapshot.now
        match.ending = _full_length(match)


def _full_length(match: Match) -> Match.Ending:
    if match.round_limit:
        return Match.Ending.ROUNDS
    return Match.Ending.TARGET if match.target else Match.Ending.SINGLE_ROUND
