"""Pausing tables, calling time, ruling on a result, and ending an event early."""

from collections.abc import Mapping
from typing import Final

from django.utils import timezone

from games import actions
from games.actions import moderating
from games.engine.refusal import Refusal, gettext_noop
from lobby.events import draws, results, tables
from lobby.events.actions.organisers import public_words
from lobby.events.locked_event import locked_event, organising, require_going
from lobby.models import EventTable

MOST_POINTS: Final = 9999


def set_paused(event_id: int, user_id: int, paused: bool) -> None:
    with organising(event_id, user_id) as event:
        require_going(event)
        in_play = tables.hold(tables.in_play(event))
        event.paused = paused and bool(in_play)
        for table in in_play:
            if table.match and table.match.is_playing:
                actions.hold_for_organiser(table.match.id, held=paused)


def call_time(event_id: int, user_id: int, stage_number: int) -> None:
    with organising(event_id, user_id) as event:
        if held := tables.hold(tables.in_play(event).filter(stage__number=stage_number)):
            results.call_time(held)
            results.settle(event)


def enter_result(
    event_id: int, user_id: int, table_id: int, points: Mapping[int, int], reason: str
) -> None:
    """`points` are by chair number. A match that is still going there is stopped."""
    with organising(event_id, user_id) as event:
        words = public_words(user_id, reason)
        started = EventTable.objects.filter(stage__event=event, stage__started_at__isnull=False)
        table = next(iter(tables.hold(started.filter(pk=table_id))), None)
        if table is None:
            raise Refusal("no_such_table", gettext_noop("That table has not started."))
        if set(points) != set(table.chairs.values_list("number", flat=True)) or not all(
            isinstance(one, int) and abs(one) <= MOST_POINTS for one in points.values()
        ):
            message = gettext_noop("Give each player's points, from -%(most)d to %(most)d.")
            raise Refusal("bad_points", message, most=MOST_POINTS)
        if table.match and table.match.is_playing:
            actions.call_time(table.match.id)
        results.enter(table, points, words)
        results.settle(event)


def finish(event_id: int, user_id: int) -> None:
    with organising(event_id, user_id) as event:
        if not event.is_over:
            results.finish(event)


def close(event_id: int, reason: str) -> None:
    """For moderators. Matches still in play end with no result."""
    with locked_event(event_id) as event:
        if event.closed_at:
            return
        event.closed_at, event.closed_because, event.paused = timezone.now(), reason, False
        for table in tables.hold(tables.in_play(event)):
            if table.match:
                moderating.abandon(table.match.id)
                table.match.refresh_from_db()
            results.take_from_match(table)
        draws.discard(event)
        results.settle(event)
