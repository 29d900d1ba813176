"""Dealing a match, and what its players and their rivals can do in it."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.actions.locked_match import conclude, locked_match
from games.engine.refusal import Refusal, gettext_noop
from games.live.match_commands import Ack, Finish, MakeMove, Pause, Ready, Resign, Resume
from games.models import Match, Seat
from games.play import clock, finishing, policy, rounds
from games.play.finishing import will_be_rated
from games.play.match_rows import Sent
from games.play.match_state import Snapshot


@transaction.atomic
def start_match(match: Match, seats: Sequence[Seat]) -> Match:
    """Deal a new `match` to `seats`, which are in playing order. Neither is saved yet."""
    # An organiser picks the opponents and the moment to stop, which a rating must not depend on.
    match.rated = not (match.refereed or match.deal_key) and will_be_rated(
        seats, hints=match.hints, house_rules=match.house_rules, rated_seats=match.rules.rated_seats
    )
    match.save()
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    snapshot = Snapshot(match, list(seats), *rounds.deal(match, len(seats)), timezone.now())
    clock.restart(snapshot)
    conclude(snapshot)
    return match


def make_move(user_id: int, command: MakeMove) -> Ack:
    with locked_match(command.match, Sent(user_id, command.round, command.id)) as snapshot:
        seat = snapshot.playing_seat_of(user_id)
        if snapshot.recorded_at:
            return Ack(command.id, snapshot.recorded_at)
        return _move(snapshot, seat, command, by_rival=False)


def make_rival_move(seat_number: int, command: MakeMove) -> Ack:
    with locked_match(command.match) as snapshot:
        seat = snapshot.seats[seat_number]
        if not seat.played_by_rival:
            raise Refusal("stale", gettext_noop("That seat has its player back."))
        if version := rounds.version_after(snapshot, command.round, seat.number, command.id):
            return Ack(command.id, version)
        return _move(snapshot, seat, command, by_rival=True)


def pause(user_id: int, command: Pause) -> None:
    with locked_match(command.match) as snapshot:
        match, seat = snapshot.match, snapshot.playing_seat_of(user_id)
        snapshot.require_playing()
        snapshot.require_unrefereed()
        if not match.private:
            raise Refusal("not_private", gettext_noop("Only a private match can be paused."))
        if match.paused_by is not None:
            return
        if clock.pauses_left(match, seat) == 0:
            raise Refusal("no_pauses", gettext_noop("You have used all your pauses in this match."))
        if match.rated:
            snapshot.update_seat(seat, pauses_used=seat.pauses_used + 1)
            match.pause_ends_at = snapshot.now + match.pace.longest_pause
        match.paused_by = seat.number
        snapshot.touch()


def resume(user_id: int, command: Resume) -> None:
    with locked_match(command.match) as snapshot:
        snapshot.playing_seat_of(user_id)
        snapshot.require_not_held()
        if snapshot.match.paused_by is not None:
            snapshot.match.paused_by = None
            snapshot.touch()


def get_ready(user_id: int, command: Ready) -> None:
    with locked_match(command.match) as snapshot:
        seat = snapshot.playing_seat_of(user_id)
        snapshot.require_playing()
        if command.round != snapshot.match.round_number or not snapshot.outcome:
            raise Refusal("stale", gettext_noop("The next round has been dealt already."))
        snapshot.update_seat(seat, ready=True, left=False, timeouts_running=0)


def vote_to_finish(user_id: int, command: Finish) -> None:
    """One no withdraws every yes. The match ends when all who have not left say yes."""
    with locked_match(command.match) as snapshot:
        own = snapshot.playing_seat_of(user_id)
        snapshot.require_playing()
        snapshot.require_unrefereed()
        snapshot.require_not_held()
        if not command.agree:
            snapshot.withdraw_offers()
        elif own.left:
            raise Refusal("not_now", gettext_noop("Take your seat back first."))
        else:
            snapshot.update_seat(own, wants_finish=True)


def resign(user_id: int, command: Resign) -> None:
    """For good, unlike leaving. Where others play on, a stand-in takes the seat."""
    with locked_match(command.match) as snapshot:
        seat = snapshot.seat_of(user_id)
        if seat.resigned:
            return
        snapshot.require_playing()
        snapshot.require_not_held()
        snapshot.update_seat(seat, resigned=True)
        # Whoever ends the match by it stays at the table, for a rematch.
        if not policy.is_conceded(snapshot):
            snapshot.update_seat(seat, left=True, absence=Seat.Absence.LEFT)
        snapshot.touch()


def set_kept(match_id: UUID, *, kept: bool) -> None:
    """A kept match never lapses. One that is let go has its full time from now."""
    with locked_match(match_id) as snapshot:
        match = snapshot.match
        if match.is_playing and not match.refereed and match.kept != kept:
            match.kept = kept
            snapshot.touch()


def let_lapse(match_id: UUID) -> None:
    with locked_match(match_id) as snapshot:
        if snapshot.match.is_playing and not snapshot.match.refereed:
            rounds.lapse(snapshot)


def _move(snapshot: Snapshot, seat: Seat, command: MakeMove, *, by_rival: bool) -> Ack:
    match = snapshot.match
    move = match.rules.read_move(command.move)
    snapshot.require_turn(command.round, command.turn)
    step = match.rules.apply(snapshot.state, seat.number, move)
    if not step.events and step.state == snapshot.state:
        # A second call changes nothing, so it must not lengthen the record either.
        return Ack(command.id, match.version)
    if not by_rival:
        snapshot.update_seat(seat, left=False, absence="", timeouts_running=0)
    move = match.rules.for_the_record(move)
    made = rounds.record(snapshot, step, seat.number, move, command.id, by_rival=by_rival)
    if by_rival and match.rated:
        finishing.count_stand_in_turns(snapshot, seat)
    return Ack(command.id, made.version)
