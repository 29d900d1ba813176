"""How much of what could be laid a player has laid, match by match. Only stored sums are read."""

from dataclasses import dataclass
from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import QuerySet, Sum

from games.history.charts import Chart, line_chart
from games.history.titles import family_titles
from games.models import Seat, Tally

MATCHES_CHARTED: Final = 30


@dataclass(frozen=True)
class Share:
    """The tiles that could have been laid, by what became of them."""

    at_once: int
    later: int
    never: int

    @property
    def laid(self) -> int:
        return self.at_once + self.later

    @property
    def could(self) -> int:
        return self.laid + self.never

    @property
    def percent(self) -> int:
        return self._percent(self.laid)

    @property
    def percent_at_once(self) -> int:
        return self._percent(self.at_once)

    def _percent(self, tiles: int) -> int:
        """Rounded down, so that 100 means every tile."""
        return 100 * tiles // self.could if self.could else 0


def share_of(parts: "list[Share] | list[Tally]") -> Share:
    return Share(
        sum(part.at_once for part in parts),
        sum(part.later for part in parts),
        sum(part.never for part in parts),
    )


@dataclass(frozen=True)
class Point:
    match_id: UUID
    finished_at: datetime
    share: Share


@dataclass(frozen=True)
class Trend:
    title: str
    points: list[Point]
    """Newest first."""

    @property
    def share(self) -> Share:
        return share_of([point.share for point in self.points])

    @property
    def chart(self) -> Chart | None:
        shares = [point.share for point in reversed(self.points)]
        if len(shares) < 2:
            return None
        lines = [[one.percent for one in shares], [one.percent_at_once for one in shares]]
        return line_chart(lines, first=1, span=(0, 100))


def trends_of(seats: QuerySet[Seat]) -> list[Trend]:
    """One for each game among the latest of `seats`, which are newest first. It is one query."""
    sums = (
        Tally.objects.filter(seat__in=seats.values("pk")[:MATCHES_CHARTED])
        .values_list("seat__family", "seat__match", "seat__finished_at")
        .annotate(Sum("at_once"), Sum("later"), Sum("never"))
        .order_by("-seat__finished_at")
    )
    points: dict[str, list[Point]] = {}
    for family, match_id, finished_at, *tiles in sums:
        if any(tiles):
            points.setdefault(family, []).append(Point(match_id, finished_at, Share(*tiles)))
    return [Trend(title, points[key]) for key, title in family_titles().items() if key in points]
