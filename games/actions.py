"""The one write path: every change to a match is one transaction under that match's lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import broadcast, clock, rounds
from games.commands import MakeMove, Pause, Ready, Resume
from games.engine.refusal import Refusal, gettext_noop
from games.match_view import match_group, render_views
from games.models import Match, Move, Seat
from games.snapshot import Snapshot

TIMEOUTS_TO_LEAVE: Final = 3


@transaction.atomic
def start_match(
    game: str, seats: Sequence[Seat], *, turn_seconds: int | None, target: int | None, private: bool
) -> Match:
    """Deal a new match to `seats`, which are unsaved and in playing order."""
    match = Match.objects.create(
        game=game, turn_seconds=turn_seconds, target=target, private=private
    )
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    snapshot = Snapshot(match, list(seats), *rounds.deal(match, len(seats)), timezone.now())
    clock.restart(snapshot)
    _save(snapshot)
    return match


def make_move(user_id: int, command: MakeMove) -> int:
    """Returns the version that holds the move. A repeated command gets its first answer."""
    with _editing(command.match) as snapshot:
        match, seat = snapshot.match, snapshot.seat_of(user_id)
        repeat = Move.objects.filter(
            round__match=match, round__number=command.round, seat=seat.number, command_id=command.id
        )
        for version in repeat.order_by().values_list("version", flat=True):
            return version
        move = match.rules.read_move(command.move)
        _require_playing(match)
        if (command.round, command.turn) != (match.round_number, snapshot.waiting.clock.turn):
            raise Refusal("stale", gettext_noop("That move was for another turn."))
        if match.paused_by is not None:
            raise Refusal("paused", gettext_noop("The match is paused."))
        step = match.rules.apply(snapshot.state, seat.number, move)
        snapshot.update_seat(seat, left=False, timeouts_running=0)
        return rounds.record(snapshot, step, seat.number, move, command.id).version


def pause(user_id: int, command: Pause) -> None:
    with _editing(command.match) as snapshot:
        match, seat = snapshot.match, snapshot.seat_of(user_id)
        _require_playing(match)
        if not match.private:
            raise Refusal("not_private", gettext_noop("Only a private match can be paused."))
        if match.paused_by is None:
            match.paused_by, snapshot.changed = seat.number, True


def resume(user_id: int, command: Resume) -> None:
    with _editing(command.match) as snapshot:
        snapshot.seat_of(user_id)
        if snapshot.match.paused_by is not None:
            snapshot.match.paused_by, snapshot.changed = None, True


def get_ready(user_id: int, command: Ready) -> None:
    with _editing(command.match) as snapshot:
        seat = snapshot.seat_of(user_id)
        _require_playing(snapshot.match)
        if command.round != snapshot.match.round_number or not snapshot.outcome:
            raise Refusal("stale", gettext_noop("The next round has been dealt already."))
        snapshot.update_seat(seat, ready=True, left=False, timeouts_running=0)
        if snapshot.match.paused_by is None and all(
            seat.ready for seat in snapshot.seats if seat.present
        ):
            rounds.deal_next(snapshot, snapshot.outcome)


def set_connected(match_id: UUID, user_id: int, *, connected: bool) -> None:
    """A player's socket has opened, which undoes having left, or their last one has closed."""
    with _editing(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            snapshot.update_seat(seat, connected=connected)
            if connected:
                _set_left(snapshot, seat, left=False)


def set_left(match_id: UUID, user_id: int, *, left: bool) -> None:
    with _editing(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            _set_left(snapshot, seat, left=left)


def hand_over_seat(match_id: UUID, from_user_id: int, to_user_id: int) -> None:
    with _editing(match_id) as snapshot:
        snapshot.update_seat(snapshot.seat_of(from_user_id), user_id=to_user_id, connected=False)


@transaction.atomic
def run_if_due(match_id: UUID) -> None:
    """Do what the match's clock asks for, unless someone else has its lock or was first."""
    due = Match.objects.filter(pk=match_id, due_at__lte=timezone.now())
    match = due.select_for_update(skip_locked=True, no_key=True).first()
    if match is None:
        return
    snapshot = Snapshot.of(match)
    if snapshot.outcome:
        rounds.deal_next(snapshot, snapshot.outcome)
    else:
        for seat in (snapshot.seats[number] for number in snapshot.waiting.seats):
            timeouts = min(seat.timeouts_running + 1, TIMEOUTS_TO_LEAVE)
            left = seat.left or timeouts == TIMEOUTS_TO_LEAVE
            snapshot.update_seat(seat, timeouts_running=timeouts, left=left)
        rounds.record(snapshot, match.rules.timeout(snapshot.state))
    _save(snapshot)


def current_view(match_id: UUID, user_id: int) -> str | None:
    """What this user sees now, if they have a seat."""
    with _editing(match_id) as snapshot:
        seat = snapshot.find_seat(user_id)
        return render_views(snapshot, [seat])[0] if seat else None


@contextmanager
def _editing(match_id: UUID) -> Iterator[Snapshot]:
    with transaction.atomic():
        # The rest is read after the lock is won: a join would see it as it was before the wait.
        snapshot = Snapshot.of(Match.objects.select_for_update(no_key=True).get(pk=match_id))
        yield snapshot
        if snapshot.changed:
            _save(snapshot)


def _save(snapshot: Snapshot) -> None:
    match = snapshot.match
    clock.settle(snapshot)
    match.version += 1
    match.save()
    texts = render_views(snapshot, snapshot.seats)
    views = {str(seat.user_id): text for seat, text in zip(snapshot.seats, texts, strict=True)}
    broadcast.publish(
        match_group(match.id), {"type": "match.changed", "match": str(match.id), "views": views}
    )


def _set_left(snapshot: Snapshot, seat: Seat, *, left: bool) -> None:
    if snapshot.match.is_playing and seat.left != left:
        snapshot.update_seat(seat, left=left, timeouts_running=0)


def _require_playing(match: Match) -> None:
    if not match.is_playing:
        raise Refusal("match_over", gettext_noop("This match is over."))
