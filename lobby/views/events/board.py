"""All that a club night's pages show of it. None of it is a tile, a seed or a deal's key."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from typing import Final

from accounts.labels import Roster
from accounts.models import User
from lobby.events.standings import BYE_RULE, TIE_BREAKS, Standing, standings_of
from lobby.models import Announcement, Entrant, Event, EventTable, Stage
from lobby.views.events.progress import ShownTable, progress_by_match, shown_table

PODIUM_PLACES: Final = 3
MOST_ON_A_STEP: Final = 8
ANNOUNCEMENTS_SHOWN: Final = 20


@dataclass(frozen=True)
class ShownStage:
    stage: Stage
    board: "Board"

    @property
    def tables(self) -> list[ShownTable]:
        return self.board.tables[self.stage.pk]

    @property
    def bye(self) -> Entrant | None:
        return self.board.entrants.get(self.stage.bye_id or 0)


class Board:
    """Reads only what is asked for, so that a poll which finds no change costs one query here."""

    tie_breaks: Final = (*TIE_BREAKS, BYE_RULE)
    shared_seconds: Final = 10
    """How long a rendered part is reused. A new name or face does not change the state."""

    def __init__(self, event: Event) -> None:
        self.event = event
        # Read first: whatever changes during the rest then shows as a change at the next poll.
        self._progress = progress_by_match(event)
        self.state = sha256(repr((event.version, self._progress)).encode()).hexdigest()[:16]

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        return {one.pk: one for one in self.event.entrants.select_related("user")}

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.entrants.values())

    def entrant_of(self, user: User | None) -> Entrant | None:
        return next((one for one in self.entrants.values() if user and one.user == user), None)

    def _in_state(self, state: Entrant.State) -> list[Entrant]:
        return [one for one in self.entrants.values() if one.state == state]

    @property
    def playing(self) -> list[Entrant]:
        return self._in_state(Entrant.State.PLAYING)

    @property
    def waiting(self) -> list[Entrant]:
        return self._in_state(Entrant.State.WAITING)

    @property
    def withdrawn(self) -> list[Entrant]:
        return self._in_state(Entrant.State.WITHDRAWN)

    @cached_property
    def forfeiters(self) -> list[Entrant]:
        """Those who forfeited at their last table, and so may have gone home, but are still in."""
        forfeited = {
            place.entrant.pk: place.chair.forfeited
            for each in self.stages
            if each.stage.started_at
            for shown in each.tables
            for place in shown.places
        }
        return [one for one in self.playing if forfeited.get(one.pk)]

    @cached_property
    def organisers(self) -> list[User]:
        return list(self.event.organisers.order_by("pk"))

    @cached_property
    def announcements(self) -> list[Announcement]:
        return list(self.event.announcements.reverse()[:ANNOUNCEMENTS_SHOWN])

    @cached_property
    def stages(self) -> list[ShownStage]:
        return [ShownStage(stage, self) for stage in self.event.stages.all()]

    @cached_property
    def tables(self) -> dict[int, list[ShownTable]]:
        """By their stage's id."""
        found = defaultdict(list)
        tables = EventTable.objects.filter(stage__event=self.event).select_related("stage", "room")
        for table in tables.prefetch_related("chairs"):
            found[table.stage_id].append(shown_table(table, self._progress, self.entrants))
        return found

    @property
    def latest(self) -> ShownStage | None:
        return self.stages[-1] if self.stages else None

    @property
    def earlier(self) -> list[ShownStage]:
        return (self.stages if self.event.is_over else self.stages[:-1])[::-1]

    @property
    def next_number(self) -> int:
        return 1 + sum(bool(one.stage.started_at) for one in self.stages)

    @property
    def has_started(self) -> bool:
        return self.next_number > 1

    @property
    def is_drawn(self) -> bool:
        return bool(self.latest and not self.latest.stage.started_at)

    @property
    def is_in_play(self) -> bool:
        return bool(self.latest and not self.is_drawn and not self.latest.stage.ended_at)

    @property
    def is_final_next(self) -> bool:
        return self.event.has_final and self.next_number == self.event.last_stage

    @property
    def tables_in_play(self) -> int:
        shown = self.latest.tables if self.latest else []
        return sum(one.table.state == EventTable.State.PLAYING for one in shown)

    @property
    def drawn(self) -> list[Entrant]:
        """Those of the latest stage, who can change places before it starts."""
        if self.latest is None:
            return []
        seated = [place.entrant for shown in self.latest.tables for place in shown.places]
        return sorted(filter(None, [*seated, self.latest.bye]), key=lambda one: one.name.casefold())

    def table_of(self, entrant: Entrant) -> EventTable | None:
        if self.latest is None:
            return None
        return self.latest.stage.tables.filter(chairs__entrant=entrant).first()

    @property
    def corrected(self) -> list[EventTable]:
        return [
            one.table for each in self.stages for one in each.tables if one.table.entered_because
        ]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings_of(self.event)

    @cached_property
    def has_final_result(self) -> bool:
        return any(row.final for row in self.standings)

    @cached_property
    def podium(self) -> list[tuple[int, list[Standing]]]:
        if not self.event.finished_at or self.event.closed_at:
            return []
        best = [row for row in self.standings if row.place <= PODIUM_PLACES and row.has_result]
        steps = [(place, list(rows)) for place, rows in groupby(best, lambda row: row.place)]
        return [(place, rows) for place, rows in steps if len(rows) <= MOST_ON_A_STEP]
