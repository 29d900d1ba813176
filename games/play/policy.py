"""What a match does of its own accord. `settle` applies these after every change."""

from games.models import Match
from games.play import clock, rounds
from games.play.match_state import Snapshot


def everyone_voted_to_finish(snapshot: Snapshot) -> bool:
    voters = [seat for seat in snapshot.people if not seat.left]
    return snapshot.match.is_playing and bool(voters) and all(seat.wants_finish for seat in voters)


def all_are_ready(snapshot: Snapshot) -> bool:
    """For the next deal. Those who are away are not waited for."""
    answers = {seat.ready for seat in snapshot.seats if seat.present}
    return snapshot.match.is_playing and not snapshot.is_stopped and answers == {True}


def has_stalled(snapshot: Snapshot) -> bool:
    return snapshot.match.touched_at + clock.ABANDONED_AFTER <= snapshot.now


def settle(snapshot: Snapshot) -> None:
    if everyone_voted_to_finish(snapshot):
        rounds.end_early(snapshot, Match.Status.FINISHED)
    if (outcome := snapshot.outcome) and all_are_ready(snapshot):
        rounds.deal_next(snapshot, outcome)
    clock.settle(snapshot)
    snapshot.match.touched_at = snapshot.now
