"""The notices that a change to a match causes. Whether each is still news is asked at sending."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Final

from accounts.notifications import outbox
from accounts.notifications.outbox_models import Notice
from games.models import Match, Seat
from games.play.match_state import Snapshot

YOUR_TURN: Final = "your_turn"
HOURS_LEFT: Final = "hours_left"
MATCH_ENDED: Final = "match_ended"
MATCH_STARTED: Final = "match_started"

TIME_TO_ARRIVE: Final = timedelta(seconds=3)
"""A page that is loading is not looking yet."""


def write(snapshot: Snapshot) -> None:
    """Before the match is saved. One statement at most, and none for a move at the live pace."""
    outbox.notify_all(_caused_by(snapshot))


def turn_of(snapshot: Snapshot) -> str:
    """Names what the match is waiting for. A wait with a clock of its own is a turn of its own."""
    clock = snapshot.waiting.clock
    return f"{snapshot.round.number}.{clock.turn}.{clock.seconds or 0}"


def time_left(snapshot: Snapshot) -> timedelta:
    match = snapshot.match
    return match.deadline - snapshot.now if match.deadline else match.remaining or timedelta(0)


def _caused_by(snapshot: Snapshot) -> Iterator[Notice]:
    match, now = snapshot.match, snapshot.now
    if not match.pace.tells_of_turns:
        if match.version == 0 and len(snapshot.people) > 1:
            for seat in snapshot.people:
                yield _notice(seat, MATCH_STARTED, now + TIME_TO_ARRIVE)
    elif match.is_playing:
        yield from _of_the_turn(snapshot)
    elif snapshot.status_before == Match.Status.PLAYING:
        for seat in snapshot.people:
            if not seat.resigned:
                yield _notice(seat, MATCH_ENDED, now)


def _of_the_turn(snapshot: Snapshot) -> Iterator[Notice]:
    """Written at every change, as a seat can come back in mid-turn. The outbox keeps the first."""
    turn, now = turn_of(snapshot), snapshot.now
    for seat in snapshot.awaited:
        if not seat.played_by_rival:
            yield _notice(seat, YOUR_TURN, now + TIME_TO_ARRIVE, turn=turn)
            if warning := snapshot.match.pace.warning:
                yield _notice(seat, HOURS_LEFT, now + time_left(snapshot) - warning, turn=turn)


def _notice(seat: Seat, kind: str, due_at: datetime, **more: str) -> Notice:
    assert seat.user_id
    values = {"match": str(seat.match_id), **more}
    key = ":".join(values.values())
    return Notice(user_id=seat.user_id, kind=kind, key=key, values=values, due_at=due_at)
