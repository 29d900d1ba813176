"""A match's clock, which is three columns of its row, and when the sweep should next look."""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import F, Value
from django.db.models.functions import Least

from games.history.lapsing import lapses_at
from games.models import DAY_SECONDS, Heartbeat, Match, Seat
from games.play import queries
from games.play.match_state import Snapshot

TURN_SECONDS: Final = (15, 30, 45, 60, 120, 180)
TIMERS: Final = (*TURN_SECONDS, *DAY_SECONDS)
BETWEEN_ROUNDS: Final = timedelta(seconds=20)
RIVAL_PAUSE: Final = timedelta(seconds=0.9)
RIVAL_PAUSE_FACTORS: Final = {"slow": 2.5, "normal": 1.0, "fast": 0.0}
"""With no pause a rival still waits for the next sweep, so its moves can be followed."""
RIVAL_SHARE_OF_CLOCK: Final = 0.15
"""The most of the time left that one pause takes. A turn can need several moves, and thought."""
ABSENCE: Final = timedelta(minutes=5)
NO_SHOW: Final = timedelta(minutes=1)
STALLING: Final = timedelta(minutes=30)
PAUSES_EACH: Final = 2
OUTAGE: Final = timedelta(seconds=10)


def restart(snapshot: Snapshot) -> None:
    """Give whatever the match now waits for its full time. `settle` sets it running."""
    match = snapshot.match
    if not match.is_playing:
        length = None
    elif snapshot.outcome:
        is_at_leisure = len(snapshot.people) == 1 and not (match.turn_seconds or match.refereed)
        length = None if is_at_leisure else BETWEEN_ROUNDS
    elif match.turn_seconds:
        own = snapshot.waiting.clock.seconds if match.pace.has_short_waits else None
        length = timedelta(seconds=own or match.turn_seconds)
    else:
        length = None
    match.clock_length, match.remaining = length, length
    match.deadline = match.due_at = match.waited = match.waiting_since = None


def settle(snapshot: Snapshot) -> None:
    """Stop or start the clock to suit the match as it now is."""
    match, now = snapshot.match, snapshot.now
    if snapshot.is_paused and match.deadline:
        left = max(match.deadline - _last_served(now), timedelta(0))
        match.deadline, match.remaining = None, min(left, match.clock_length or left)
    elif not snapshot.is_paused and match.remaining is not None:
        match.deadline, match.remaining = now + match.remaining, None
    _count_the_wait(snapshot)
    if match.paused_by is None or not snapshot.is_attended:
        # A pause that everyone walks away from keeps nobody waiting, and lasts until a Resume.
        match.pause_ends_at = None
    times = [match.deadline, match.pause_ends_at, lapses_at(match)]
    times += [moment for moment, _ in takeovers(snapshot).values()]
    if snapshot.awaited_rivals:
        # The earlier time stands, so that people coming and going do not hold a rival up.
        times += [now + _rival_pause(snapshot), match.due_at]
    match.due_at = min(filter(None, times), default=None) if match.is_playing else None


def patience_for(absentee: Seat) -> timedelta:
    return STALLING if absentee.connected else ABSENCE


def takeovers(snapshot: Snapshot) -> dict[int, tuple[datetime, Seat.Absence]]:
    """When, and why, a stand-in will take each seat that the match is waiting for."""
    since, waited = snapshot.match.waiting_since, snapshot.match.waited or timedelta(0)
    if since is None:
        return {}
    idle = (since + STALLING - waited, Seat.Absence.IDLE)

    def away(seat: Seat) -> tuple[datetime, Seat.Absence]:
        missed_since = max(since, seat.away_since or since)
        if snapshot.minds_no_shows:
            return missed_since + NO_SHOW, Seat.Absence.NO_SHOW
        return missed_since + patience_for(seat), Seat.Absence.AWAY

    return {
        seat.number: idle if seat.connected else min(idle, away(seat))
        for seat in snapshot.absentees
    }


def pauses_left(match: Match, seat: Seat) -> int | None:
    """Only a rated match counts them."""
    return max(PAUSES_EACH - seat.pauses_used, 0) if match.rated else None


def give_back(gap: timedelta, now: datetime) -> None:
    """Move every running deadline on by an outage, but never to more than a whole turn."""
    deadline = Least(F("deadline") + gap, Value(now) + F("clock_length"))
    # `due_at` stays: a rival must not wait the outage out again, and an early look does no harm.
    Match.objects.filter(due_at__isnull=False, deadline__isnull=False).update(
        deadline=deadline, due_at=Least(F("due_at"), deadline), version=F("version") + 1
    )


def is_owed_time(now: datetime) -> bool:
    return _last_served(now) < now


def _count_the_wait(snapshot: Snapshot) -> None:
    """It stops and starts as a clock does, so neither a reload nor a pause begins it again."""
    match = snapshot.match
    if snapshot.absentees:
        match.waiting_since = match.waiting_since or snapshot.now
    elif match.waiting_since:
        match.waited = (match.waited or timedelta(0)) + (snapshot.now - match.waiting_since)
        match.waiting_since = None


def _rival_pause(snapshot: Snapshot) -> timedelta:
    """Longer after a move that takes some reading. The slowest player here sets the speed."""
    last = snapshot.round.recent_events[-1] if snapshot.round.recent_events else []
    is_eventful = len(last) > 2 or any(len(event["line"].get("tiles", ())) > 1 for event in last)
    watching = [seat.user for seat in snapshot.people if seat.present and seat.user]
    factors = [RIVAL_PAUSE_FACTORS[str(user.all_preferences["rival_speed"])] for user in watching]
    unwatched = 1 if snapshot.stayers else 0
    pause = RIVAL_PAUSE * max(factors, default=unwatched) * (2 if is_eventful else 1)
    if deadline := snapshot.match.deadline:
        return min(pause, (deadline - snapshot.now) * RIVAL_SHARE_OF_CLOCK)
    return pause


def _last_served(now: datetime) -> datetime:
    """Now, or the start of an outage that the sweep has not given back yet."""
    swept = next((heartbeat.at for heartbeat in queries.select(Heartbeat)), None)
    return swept if swept and now - swept > OUTAGE else now
