"""An event's tables as rooms and matches. Call these under the event's lock."""

import secrets
from collections import defaultdict
from typing import Final

from django.db.models import QuerySet

from games.actions import merging
from lobby.actions import matches, rooms
from lobby.locked_room import locked_room
from lobby.models import Event, EventTable, Player, Room, Stage

TERMS: Final = ("game", "turn_seconds", "target", "round_limit", "house_rules")


def terms_of(event: Event) -> Room:
    """An unsaved room with the event's settings."""
    return Room(timer_chosen=True, **{name: getattr(event, name) for name in TERMS})


def lay(event: Event, stage: Stage) -> None:
    """Deal at every table. Nobody else sees these rooms before the commit."""
    shares_deals = event.same_deals and not stage.is_final
    key_by_size: dict[int, str] = defaultdict(lambda: secrets.token_hex(32))
    for table in stage.tables.prefetch_related("chairs__entrant__user"):
        entrants = [chair.entrant for chair in table.chairs.all()]
        room = terms_of(event)
        room.code, room.event_code = rooms.unused_code(), event.code
        room.spectators = not shares_deals
        room.save()
        with locked_room(room.id) as locked:
            for one in entrants:
                locked.add(Player(user=one.user, own_name=one.own_name, away_since=locked.now))
            matches.deal(locked, deal_key=key_by_size[len(entrants)] if shares_deals else "")
        table.room, table.match = locked.room, locked.room.match
        table.state = EventTable.State.PLAYING
        table.save()


def in_play(event: Event) -> QuerySet[EventTable]:
    return EventTable.objects.filter(stage__event=event, state=EventTable.State.PLAYING)


def hold(tables: QuerySet[EventTable]) -> list[EventTable]:
    """Lock their rooms, then their matches, and read them afresh.

    A match's end writes its table's row, so nobody may write that row without the match's lock.
    """
    theirs = Room.objects.filter(pk__in=tables.values("room")).order_by("id")
    list(theirs.select_for_update(no_key=True).values("pk"))
    merging.lock_matches([match for match in tables.values_list("match", flat=True) if match])
    return list(tables.select_related("match"))
