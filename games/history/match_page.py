"""One match's record."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from accounts.labels import Roster
from accounts.sharing import shared_link
from games.history.access import explains_privacy, visible_match
from games.history.charts import line_chart
from games.history.lapsing import lapses_at
from games.history.seal import sealed_numbers
from games.models import Match, Score, Seat


@dataclass(frozen=True)
class Cell:
    points: int
    hand_value: int
    total: int


@dataclass(frozen=True)
class RoundRow:
    number: int
    cells: tuple[Cell, ...]
    """One for each seat, or none if the match ended before the round did."""


@require_safe
@explains_privacy
def match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    shown = visible_match(request, match_id)
    seats = list(shown.seats.select_related("user", "rating_change"))
    own = next((seat for seat in seats if seat.user and seat.user == request.user), None)
    rounds = _finished_rounds(shown, seats)
    keyed = f"?key={shown.share_key}" if shown.share_key else ""
    came_by_key = constant_time_compare(shown.share_key, request.GET.get("key", ""))
    context = {
        "match": shown,
        "counts": shown.counts,
        "lapses_at": lapses_at(shown),
        "seats": seats,
        "roster": Roster(seats),
        "played_at": shown.ended_at or shown.started_at,
        "standings": sorted(seats, key=lambda seat: (seat.place or 0, -seat.total)),
        "own": own,
        "rounds": rounds,
        "sealed": sealed_numbers(shown),
        "key_query": keyed if came_by_key else "",
        "shows_ratings": settings.LEADERBOARDS,
        **_race(shown, seats, rounds),
    }
    if own and (keyed or not shown.private):
        context["link"] = shared_link(request, reverse("match", args=[shown.pk]) + keyed)
    return render(request, "history/match.html", context)


def _finished_rounds(shown: Match, seats: list[Seat]) -> list[RoundRow]:
    # Only numbers are read, so that no seed or state can reach the page.
    ended = list(shown.rounds.filter(ended_at__isnull=False).values_list("number", flat=True))
    scores = Score.objects.filter(round__match=shown).order_by("round__number", "seat__number")
    totals = {seat.pk: 0 for seat in seats}
    cells: dict[int, list[Cell]] = {}
    for number, seat, points, hand_value in scores.values_list(
        "round__number", "seat", "points", "hand_value"
    ):
        totals[seat] += points
        cells.setdefault(number, []).append(Cell(points, hand_value, totals[seat]))
    return [RoundRow(number, tuple(cells.get(number, ()))) for number in ended]


def _race(shown: Match, seats: list[Seat], rounds: list[RoundRow]) -> dict[str, Any]:
    scored = [row.cells for row in rounds if row.cells]
    if not scored:
        return {}
    series = [
        list(accumulate((cell.points for cell in column), initial=0))
        for column in zip(*scored, strict=True)
    ]
    chart = line_chart(series, goal=shown.target)
    return {"chart": chart, "legend": list(zip(seats, chart.lines, strict=True))}
