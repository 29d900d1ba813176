"""What a match does of its own accord. `settle` applies these after every change."""

from games.history.lapsing import lapses_at
from games.models import Match
from games.play import awaiting, clock, finishing, rounds
from games.play.match_state import Snapshot


def everyone_voted_to_finish(snapshot: Snapshot) -> bool:
    answers = {seat.wants_finish for seat in snapshot.stayers}
    return snapshot.match.is_playing and not snapshot.match.held and answers == {True}


def is_deserted(snapshot: Snapshot) -> bool:
    """Nobody can come back: every player has been removed, or has no account any more."""
    could_return = any(seat.user and seat.user.is_active for seat in snapshot.people)
    return snapshot.match.is_playing and not could_return


def all_are_ready(snapshot: Snapshot) -> bool:
    """For the next deal. Those who are away are not waited for."""
    answers = {seat.ready for seat in snapshot.seats if seat.present}
    is_all_stand_ins = snapshot.match.refereed and not snapshot.stayers
    is_time = snapshot.match.pace.deals_at_once or answers == {True} or is_all_stand_ins
    return snapshot.match.is_playing and not snapshot.is_stopped and is_time


def is_conceded(snapshot: Snapshot) -> bool:
    """Resignations have left one seat, or none that is a person's."""
    rest = [seat for seat in snapshot.seats if not seat.resigned]
    is_decided = len(rest) == 1 or not any(seat in rest for seat in snapshot.people)
    return snapshot.match.is_playing and len(rest) < len(snapshot.seats) and is_decided


def has_stalled(snapshot: Snapshot) -> bool:
    moment = lapses_at(snapshot.match)
    return moment is not None and moment <= snapshot.now


def settle(snapshot: Snapshot) -> None:
    _drop_stale_offers(snapshot)
    if is_conceded(snapshot):
        rounds.end_early(snapshot, Match.Status.FINISHED, Match.Ending.RESIGNED)
    if is_deserted(snapshot):
        rounds.end_early(snapshot, Match.Status.ABANDONED, Match.Ending.NOBODY_LEFT)
    if everyone_voted_to_finish(snapshot):
        rounds.end_early(snapshot, Match.Status.FINISHED, finishing.early_ending(snapshot))
    if (outcome := snapshot.outcome) and all_are_ready(snapshot):
        rounds.deal_next(snapshot, outcome)
        snapshot.withdraw_offers()
    clock.settle(snapshot)
    awaiting.settle(snapshot)


def _drop_stale_offers(snapshot: Snapshot) -> None:
    if snapshot.situation != snapshot.situation_before:
        snapshot.withdraw_offers()
