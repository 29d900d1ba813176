"""A club night's tables as its pages show them: who sits there, and how far they have got."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from games.models import Seat
from lobby.models import Chair, Entrant, Event, EventTable


@dataclass
class Progress:
    round: int = 1
    totals: dict[int, int] = field(default_factory=dict)
    away: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Place:
    chair: Chair
    entrant: Entrant
    running_total: int | None
    is_away: bool


@dataclass(frozen=True)
class ShownTable:
    table: EventTable
    round: int
    places: list[Place]


def progress_by_match(event: Event) -> dict[str, Progress]:
    in_play = EventTable.objects.filter(stage__event=event, state=EventTable.State.PLAYING)
    seats = Seat.objects.filter(match__in=in_play.values("match")).order_by("match", "number")
    found: dict[str, Progress] = defaultdict(Progress)
    for match_id, round_number, number, total, connected in seats.values_list(
        "match", "match__round_number", "number", "total", "connected"
    ):
        progress = found[str(match_id)]
        progress.round = round_number
        # With same deals, a round's points would tell a slower table which hand can go out.
        if not event.same_deals:
            progress.totals[number] = total
        if not connected:
            progress.away.add(number)
    return dict(found)


def shown_table(
    table: EventTable, by_match: Mapping[str, Progress], entrants: Mapping[int, Entrant]
) -> ShownTable:
    progress = by_match.get(str(table.match_id), Progress())
    places = [
        Place(chair, entrant, progress.totals.get(chair.number), chair.number in progress.away)
        for chair in table.chairs.all()
        if (entrant := entrants.get(chair.entrant_id))
    ]
    return ShownTable(table, progress.round, places)
