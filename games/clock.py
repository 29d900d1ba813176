"""A match's clock, which is three columns of its row, and when the sweep should next look."""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import F, Value
from django.db.models.functions import Least

from games.models import Heartbeat, Match
from games.snapshot import Snapshot

TURN_SECONDS: Final = (60, 120, 180)
BETWEEN_ROUNDS: Final = timedelta(seconds=20)
WAIT_FOR_A_LEAVER: Final = timedelta(seconds=2)
OUTAGE: Final = timedelta(seconds=10)


def restart(snapshot: Snapshot) -> None:
    """Give whatever the match now waits for its full time. `settle` sets it running."""
    match = snapshot.match
    if not match.is_playing:
        length = None
    elif snapshot.outcome:
        length = BETWEEN_ROUNDS
    elif match.turn_seconds:
        length = timedelta(seconds=snapshot.waiting.clock.seconds or match.turn_seconds)
    else:
        length = None
    match.clock_length, match.remaining = length, length
    match.deadline = match.due_at = None


def settle(snapshot: Snapshot) -> None:
    """Stop or start the clock to suit the match as it now is."""
    match, now = snapshot.match, snapshot.now
    if snapshot.is_paused:
        if match.deadline:
            match.remaining = max(match.deadline - _last_served(now), timedelta(0))
            match.remaining = min(match.remaining, match.clock_length or match.remaining)
        match.deadline = match.due_at = None
        return
    if match.remaining is not None:
        match.deadline, match.remaining = now + match.remaining, None
    awaited = [snapshot.seats[number] for number in snapshot.waiting.seats]
    if match.is_playing and awaited and all(seat.left for seat in awaited):
        soon = now + WAIT_FOR_A_LEAVER
        match.due_at = min(soon, match.due_at or soon, match.deadline or soon)
    else:
        match.due_at = match.deadline


def give_back(gap: timedelta, now: datetime) -> None:
    """Move every running deadline on by an outage, but never to more than a whole turn."""
    deadline = Least(F("deadline") + gap, Value(now) + F("clock_length"))
    Match.objects.filter(due_at__isnull=False, deadline__isnull=False).update(
        deadline=deadline, due_at=Least(F("due_at") + gap, deadline), version=F("version") + 1
    )


def _last_served(now: datetime) -> datetime:
    """Now, or the start of an outage that the sweep has not given back yet."""
    swept = Heartbeat.objects.values_list("at", flat=True).first()
    return swept if swept and now - swept > OUTAGE else now
