"""A match's clock, which is three columns of its row, and when the sweep should next look."""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import F, Value
from django.db.models.functions import Least

from games.models import Heartbeat, Match, Seat
from games.play.match_state import Snapshot

TURN_SECONDS: Final = (60, 120, 180)
BETWEEN_ROUNDS: Final = timedelta(seconds=20)
RIVAL_PAUSE: Final = timedelta(seconds=0.9)
ABSENCE: Final = timedelta(minutes=5)
STALLING: Final = timedelta(minutes=30)
ABANDONED_AFTER: Final = timedelta(days=30)
OUTAGE: Final = timedelta(seconds=10)


def restart(snapshot: Snapshot) -> None:
    """Give whatever the match now waits for its full time. `settle` sets it running."""
    match = snapshot.match
    if not match.is_playing:
        length = None
    elif snapshot.outcome:
        is_at_leisure = len(snapshot.people) == 1 and not match.turn_seconds
        length = None if is_at_leisure else BETWEEN_ROUNDS
    elif match.turn_seconds:
        length = timedelta(seconds=snapshot.waiting.clock.seconds or match.turn_seconds)
    else:
        length = None
    match.clock_length, match.remaining = length, length
    match.deadline = match.due_at = None


def settle(snapshot: Snapshot) -> None:
    """Stop or start the clock to suit the match as it now is."""
    match, now = snapshot.match, snapshot.now
    if snapshot.is_paused and match.deadline:
        left = max(match.deadline - _last_served(now), timedelta(0))
        match.deadline, match.remaining = None, min(left, match.clock_length or left)
    elif not snapshot.is_paused and match.remaining is not None:
        match.deadline, match.remaining = now + match.remaining, None
    times = [match.deadline, now + ABANDONED_AFTER]
    times += [now + patience_for(seat) for seat in snapshot.absentees]
    if snapshot.awaited_rivals:
        # The earlier time stands, so that people coming and going do not hold a rival up.
        times += [now + _rival_pause(snapshot), match.due_at]
    match.due_at = min(filter(None, times)) if match.is_playing else None


def patience_for(absentee: Seat) -> timedelta:
    return STALLING if absentee.connected else ABSENCE


def give_back(gap: timedelta, now: datetime) -> None:
    """Move every running deadline on by an outage, but never to more than a whole turn."""
    deadline = Least(F("deadline") + gap, Value(now) + F("clock_length"))
    # `due_at` stays: a rival must not wait the outage out again, and an early look does no harm.
    Match.objects.filter(due_at__isnull=False, deadline__isnull=False).update(
        deadline=deadline, due_at=Least(F("due_at"), deadline), version=F("version") + 1
    )


def is_owed_time(now: datetime) -> bool:
    return _last_served(now) < now


def _rival_pause(snapshot: Snapshot) -> timedelta:
    """Longer after a move that takes some reading."""
    last = snapshot.round.recent_events[-1] if snapshot.round.recent_events else []
    is_eventful = len(last) > 2 or any(len(event["line"].get("tiles", ())) > 1 for event in last)
    return RIVAL_PAUSE * 2 if is_eventful else RIVAL_PAUSE


def _last_served(now: datetime) -> datetime:
    """Now, or the start of an outage that the sweep has not given back yet."""
    swept = Heartbeat.objects.values_list("at", flat=True).first()
    return swept if swept and now - swept > OUTAGE else now
