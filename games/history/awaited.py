"""The matches by the day that wait for someone, read from columns alone."""

from django.db.models import F, QuerySet

from games.models import Seat


def awaiting(user_id: int) -> QuerySet[Seat]:
    """Their seats in those, the most urgent first."""
    # `finished_at` keeps the search to the unfinished end of the index of a player's record.
    seats = Seat.objects.filter(user=user_id, finished_at=None, awaited=True)
    return seats.order_by(F("match__deadline").asc(nulls_last=True), "pk")


def count_awaiting(user_id: int) -> int:
    return awaiting(user_id).count()
