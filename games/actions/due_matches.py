"""The part of the sweep that serves matches' clocks."""

import logging
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any, Final
from uuid import UUID

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games.actions import rival_turns
from games.actions.locked_match import conclude
from games.models import Heartbeat, Match, Seat
from games.play import clock, due_rows, policy, queries, rounds
from games.play.match_state import Snapshot
from games.workers import metrics

logger = logging.getLogger(__name__)

PUT_OFF: Final = timedelta(seconds=30)
RIVAL_RETRY: Final = timedelta(seconds=10)
TIMEOUTS_TO_LEAVE: Final = 3
MOST_AT_ONCE: Final = 200


@transaction.atomic
def stamp_heartbeat() -> None:
    """Note that the sweep runs, and first give back any time for which it did not."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now}
    )
    now = timezone.now()
    gap = now - heartbeat.at
    if gap > clock.OUTAGE:
        logger.info(
            "No sweep ran for %.0f s; running turns get that time back.", gap.total_seconds()
        )
        clock.give_back(gap, now)
    heartbeat.at = now
    heartbeat.save()


def note_outage_since(start: datetime) -> None:
    """The sweep runs, but play cannot. The next stamp gives the time back from `start`."""
    Heartbeat.objects.filter(at__gt=start).update(at=start)


def serve_due(model: type[Model], serve: Callable[[Any], bool | None]) -> int:
    """Serve each row whose `due_at` has come. One that raises is put off, and stops no other.

    Returns how many times `serve` said that the work fell to it.
    """
    due = model._default_manager.filter(due_at__lte=timezone.now())
    served = 0
    for key in list(due.order_by("due_at").values_list("pk", flat=True)[:MOST_AT_ONCE]):
        try:
            served += bool(serve(key))
        except Exception:  # noqa: BLE001 - it is logged
            _put_off(model, key)
    return served


def serve_due_matches() -> int:
    return serve_due(Match, run_if_due)


@transaction.atomic
def run_if_due(match_id: UUID) -> bool:
    """Do what the match's clock asks for, unless someone else has its lock or was first."""
    match = due_rows.lock_if_due(match_id, timezone.now())
    if match:
        _serve_locked(match)
    return match is not None


def serving_urgent() -> Iterator[UUID]:
    """Each step serves the most overdue match that nobody else has, so any number can share."""
    now = timezone.now()
    seen: set[UUID] = set()
    while True:
        match = None
        try:
            with transaction.atomic():
                match = due_rows.lock_most_urgent(now)
                # One that is still due after its turn is waiting for an outage to be given back.
                if match is None or match.id in seen:
                    return
                seen.add(match.id)
                _serve_locked(match)
        except Exception:
            if match is None:
                raise
            _put_off(Match, match.id)
        else:
            yield match.id


def _put_off(model: type[Model], key: object) -> None:
    logger.exception("%s %s could not be served, and is put off.", model.__name__, key)  # noqa: LOG004
    now = timezone.now()
    model._default_manager.filter(pk=key, due_at__lte=now).update(due_at=now + PUT_OFF)


def _serve_locked(match: Match) -> None:
    try:
        _serve(Snapshot.of(match))
    except Exception as error:
        error.add_note(f"In round {match.round_number} of match {match.id}.")
        raise


def _serve(snapshot: Snapshot) -> None:
    match = snapshot.match
    if match.deadline and match.deadline <= snapshot.now:
        if clock.is_owed_time(snapshot.now):
            return  # The outage began in the middle of this sweep. The next gives it back.
        metrics.note_timer(match.deadline)
        _run_out(snapshot)
    elif snapshot.awaited_rivals:
        retry = snapshot.now + RIVAL_RETRY
        match.due_at = min(retry, match.deadline or retry)
        queries.update(match, ["due_at"])
        rival_turns.dispatch(snapshot)
        return
    elif policy.has_stalled(snapshot):
        rounds.lapse(snapshot)
    elif match.pause_ends_at and match.pause_ends_at <= snapshot.now:
        match.paused_by = None
    else:
        for number, (moment, absence) in clock.takeovers(snapshot).items():
            if moment <= snapshot.now:
                snapshot.update_seat(snapshot.seats[number], left=True, absence=absence)
    conclude(snapshot)


def _run_out(snapshot: Snapshot) -> None:
    if snapshot.outcome:
        rounds.deal_next(snapshot, snapshot.outcome)
        return
    for seat in snapshot.awaited:
        if not seat.played_by_rival:
            seat.timeouts_running += 1
            snapshot.unwritten.append((seat, ("timeouts_running",)))
            if snapshot.minds_no_shows and not seat.connected:
                snapshot.update_seat(seat, left=True, absence=Seat.Absence.NO_SHOW)
            elif seat.timeouts_running >= TIMEOUTS_TO_LEAVE:
                snapshot.update_seat(seat, left=True, absence=Seat.Absence.TIMEOUTS)
    rounds.record(snapshot, snapshot.match.rules.timeout(snapshot.state))
