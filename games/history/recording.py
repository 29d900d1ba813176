"""Entering a match in its players' records and ratings, or striking it out."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max
from django.dispatch import receiver

from games.models import Match, Score, Seat
from games.ratings import updates
from games.signals import match_ended


@receiver(match_ended)
def record_match(match: Match, seats: Sequence[Seat], **_: Any) -> None:
    if match.status == Match.Status.FINISHED:
        _enter(match, seats)
    else:
        match.seats.update(finished_at=None, result="")
    updates.follow(match)


def _enter(match: Match, seats: Sequence[Seat]) -> None:
    scores = Score.objects.filter(seat__in=seats)
    best = dict(scores.values_list("seat").annotate(Max("points")))
    first = Seat.Result.TIED if match.winner is None else Seat.Result.WON
    for seat in seats:
        seat.finished_at, seat.family = match.ended_at, match.rules.family
        seat.result = first if seat.place == 1 else Seat.Result.LOST
        seat.public, seat.best_round = not match.private, best.get(seat.pk, 0)
    Seat.objects.bulk_update(seats, ["finished_at", "family", "result", "public", "best_round"])
