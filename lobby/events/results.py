"""From a match's end to its table's result, and on to the stage's end and the event's."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from django.dispatch import receiver
from django.utils import timezone

from games import actions
from games.models import Match, Seat
from games.play.signals import match_ended
from lobby.events import draws, tables
from lobby.events.locked_event import locked_event
from lobby.events.standings import standings_of
from lobby.models import Chair, Entrant, Event, EventTable, Player

UNSETTLED: Final = (EventTable.State.DRAWN, EventTable.State.PLAYING)


@receiver(match_ended)
def note_ending(match: Match, **_: Any) -> None:
    """An event's lock may not be taken under a match's. A row, unlike a call, outlasts a crash."""
    if match.refereed:
        EventTable.objects.filter(match=match).update(due_at=timezone.now())


def serve(table_id: int) -> None:
    """For the sweep."""
    row = EventTable.objects.filter(pk=table_id)
    with locked_event(row.values_list("stage__event", flat=True).get()) as event:
        for table in tables.hold(row):
            if table.due_at:
                take_from_match(table)
                settle(event)


def call_time(held: Sequence[EventTable]) -> None:
    for table in held:
        if table.match:
            actions.call_time(table.match.id)
            table.match.refresh_from_db()
        take_from_match(table)


def take_from_match(table: EventTable) -> None:
    """Whoever never came, or had gone by the end, forfeits: no win, and the table's worst score."""
    match, chairs = table.match, list(table.chairs.all())
    if match is None or not match.counts:
        _store(table, chairs, EventTable.State.VOID)
        return
    never_came = Player.objects.filter(seat__match=match, has_connected=False)
    no_shows = set(never_came.values_list("seat", flat=True))
    seats = list(match.seats.all())
    worst = min(0, *(seat.total for seat in seats))
    for chair, seat in zip(chairs, seats, strict=True):
        chair.forfeited = seat.placed_by != Seat.PlacedBy.SCORE or seat.id in no_shows
        chair.points = worst if chair.forfeited else seat.total
    _store(table, chairs, EventTable.State.SCORED)


def enter(table: EventTable, points: Mapping[int, int], reason: str) -> None:
    """The points alone decide, so this also lifts a forfeit."""
    chairs = list(table.chairs.all())
    for chair in chairs:
        chair.points, chair.forfeited = points[chair.number], False
    _store(table, chairs, EventTable.State.SCORED, reason)


def settle(event: Event) -> None:
    """All that follows a new result."""
    now = timezone.now()
    running = event.stages.filter(started_at__isnull=False, ended_at=None)
    if running.exclude(tables__state__in=UNSETTLED).update(ended_at=now):
        event.paused = False
    if (next_up := draws.pending(event)) and (
        next_up.is_final or event.seating == Event.Seating.SWISS
    ):
        draws.discard(event)
    has_run_its_course = event.stages.filter(number=event.last_stage, ended_at__isnull=False)
    if not event.is_over and has_run_its_course.exists():
        event.finished_at = now
    if event.finished_at:
        _give_places(event)


def finish(event: Event) -> None:
    """Now, with the results so far. Time is called at any table that is still playing."""
    call_time(tables.hold(tables.in_play(event)))
    draws.discard(event)
    event.finished_at, event.paused = timezone.now(), False
    settle(event)


def _store(
    table: EventTable, chairs: list[Chair], state: EventTable.State, reason: str = ""
) -> None:
    """The best score wins. Those who share it each do, unless they are only level on no gain."""
    if state == EventTable.State.VOID:
        for chair in chairs:
            chair.points, chair.forfeited = None, False
    scores = {one.id: one.points for one in chairs if one.points is not None and not one.forfeited}
    best = [key for key, points in scores.items() if points == max(scores.values())]
    for chair in chairs:
        chair.won = chair.id in best and (len(best) == 1 or scores[chair.id] > 0)
    Chair.objects.bulk_update(chairs, ["points", "won", "forfeited"])
    table.state, table.entered_because, table.due_at = state, reason, None
    table.save(update_fields=["state", "entered_because", "due_at"])


def _give_places(event: Event) -> None:
    rows = standings_of(event)
    has_results = any(row.has_result for row in rows)  # Or everyone would share first place.
    places = {row.entrant.id: row.place for row in rows} if has_results else {}
    entrants = list(event.entrants.all())
    for entrant in entrants:
        entrant.place = places.get(entrant.id)
    Entrant.objects.bulk_update(entrants, ["place"])
