"""What players, their rivals and their room can do to a match."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import clock, rounds
from games.commands import Ack, Finish, MakeMove, Pause, Ready, Resume
from games.editing import editing, save
from games.engine.refusal import Refusal, gettext_noop
from games.match_view import render_views
from games.models import STAND_IN, Match, Occupant, Seat
from games.snapshot import Snapshot


def will_be_rated(seats: Sequence[Occupant], *, hints: bool) -> bool:
    return not hints and all(seat.is_member for seat in seats)


@transaction.atomic
def start_match(match: Match, seats: Sequence[Seat]) -> Match:
    """Deal a new `match` to `seats`, which are in playing order. Neither is saved yet."""
    match.rated = will_be_rated(seats, hints=match.hints)
    match.save()
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    snapshot = Snapshot(match, list(seats), *rounds.deal(match, len(seats)), timezone.now())
    clock.restart(snapshot)
    save(snapshot)
    return match


def make_move(user_id: int, command: MakeMove) -> Ack:
    with editing(command.match) as snapshot:
        return _move(snapshot, snapshot.seat_of(user_id), command, by_rival=False)


def make_rival_move(seat_number: int, command: MakeMove) -> Ack:
    with editing(command.match) as snapshot:
        seat = snapshot.seats[seat_number]
        if not seat.played_by_rival:
            raise Refusal("stale", gettext_noop("That seat has its player back."))
        return _move(snapshot, seat, command, by_rival=True)


def pause(user_id: int, command: Pause) -> None:
    with editing(command.match) as snapshot:
        match, seat = snapshot.match, snapshot.seat_of(user_id)
        snapshot.require_playing()
        if not match.private:
            raise Refusal("not_private", gettext_noop("Only a private match can be paused."))
        if match.paused_by is None:
            match.paused_by, snapshot.changed = seat.number, True


def resume(user_id: int, command: Resume) -> None:
    with editing(command.match) as snapshot:
        snapshot.seat_of(user_id)
        snapshot.require_not_held()
        if snapshot.match.paused_by is not None:
            snapshot.match.paused_by, snapshot.changed = None, True


def get_ready(user_id: int, command: Ready) -> None:
    with editing(command.match) as snapshot:
        seat = snapshot.seat_of(user_id)
        snapshot.require_playing()
        if command.round != snapshot.match.round_number or not snapshot.outcome:
            raise Refusal("stale", gettext_noop("The next round has been dealt already."))
        snapshot.update_seat(seat, ready=True, left=False, timeouts_running=0)


def vote_to_finish(user_id: int, command: Finish) -> None:
    """One no withdraws every yes. The match ends when all who have not left say yes."""
    with editing(command.match) as snapshot:
        own = snapshot.seat_of(user_id)
        snapshot.require_playing()
        snapshot.require_not_held()
        for seat in [own] if command.agree else snapshot.people:
            snapshot.update_seat(seat, wants_finish=command.agree)


def set_connected(match_id: UUID, user_id: int, *, connected: bool) -> None:
    """A player's socket has opened, which undoes having left, or their last one has closed."""
    with editing(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            snapshot.update_seat(seat, connected=connected)
            if connected:
                _set_left(snapshot, seat, left=False)


def set_left(match_id: UUID, user_id: int, *, left: bool) -> None:
    with editing(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            _set_left(snapshot, seat, left=left)


def replace_with_rival(match_id: UUID, user_id: int) -> None:
    """For good, unlike leaving: the seat stays theirs only in the match's record."""
    with editing(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            snapshot.update_seat(
                seat, rival=STAND_IN, left=True, connected=False, wants_finish=False
            )


def let_lapse(match_id: UUID) -> None:
    with editing(match_id) as snapshot:
        if snapshot.match.is_playing:
            rounds.lapse(snapshot)


def hand_over_seat(match_id: UUID, seat_number: int, user: User) -> None:
    """Give a seat, an absent guest's or a rival's, to `user`."""
    with editing(match_id) as snapshot:
        snapshot.require_playing()
        seat = snapshot.seats[seat_number]
        snapshot.update_seat(seat, user=user, rival="", rival_name="", connected=False)


def current_view(match_id: UUID, user_id: int) -> tuple[int, str]:
    """The match's version, and what this user sees of it: without a seat, what spectators do."""
    with editing(match_id) as snapshot:
        seat = snapshot.find_seat(user_id)
        return snapshot.match.version, render_views(snapshot, [seat.number if seat else None])[0]


def _move(snapshot: Snapshot, seat: Seat, command: MakeMove, *, by_rival: bool) -> Ack:
    match = snapshot.match
    if version := rounds.version_after(snapshot, command.round, seat.number, command.id):
        return Ack(command.id, version)
    move = match.rules.read_move(command.move)
    snapshot.require_turn(command.round, command.turn)
    step = match.rules.apply(snapshot.state, seat.number, move)
    if not by_rival:
        snapshot.update_seat(seat, left=False, timeouts_running=0)
    move = match.rules.for_the_record(move)
    made = rounds.record(snapshot, step, seat.number, move, command.id, by_rival=by_rival)
    return Ack(command.id, made.version)


def _set_left(snapshot: Snapshot, seat: Seat, *, left: bool) -> None:
    if not snapshot.match.is_playing or seat.left == left:
        return
    if left and snapshot.match.rated and all(one.left for one in snapshot.seats if one != seat):
        # The last to go has won, and must not lose to a leaver who comes back.
        snapshot.update_seat(seat, wants_finish=True)
    else:
        snapshot.update_seat(seat, left=left, timeouts_running=0)
