"""Whom someone has played. A person is reached through a seat at a match that both sat in."""

from typing import Final
from uuid import UUID

from django.db.models import Max, QuerySet

from accounts.models import User
from games.history.opponents import LATEST_MATCHES
from games.models import Seat

LATEST_FIRST: Final = "-id"


def seats_met(user_id: int) -> QuerySet[Seat]:
    """Other people's, latest first. A match counts for nobody who was removed from it."""
    return (
        _people_besides(user_id)
        .filter(match__seats__user=user_id, match__seats__rival="")
        .select_related("user", "match")
        .order_by(LATEST_FIRST)
    )


def opponents_in(match_id: UUID, user_id: int) -> list[Seat]:
    return list(seats_met(user_id).filter(match=match_id).order_by("number"))


def last_seat_of(other_id: int, user_id: int) -> Seat | None:
    return seats_met(user_id).filter(user=other_id).first()


def latest_opponents(user_id: int, most: int) -> list[Seat]:
    """One seat each, from the latest matches only, so that a long record costs no more."""
    own = Seat.objects.filter(user=user_id, rival="").order_by(LATEST_FIRST)
    met = _people_besides(user_id).filter(match__in=own.values("match")[:LATEST_MATCHES])
    lasts = met.order_by().values("user").annotate(last=Max("id")).values("last")
    return list(
        Seat.objects.filter(pk__in=lasts).select_related("user").order_by(LATEST_FIRST)[:most]
    )


def as_known_to(user_id: int, other: User) -> Seat | User:
    """A guest can have a name for each room, and is known by the one that they last met under."""
    return (last_seat_of(other.id, user_id) if other.is_guest else None) or other


def _people_besides(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user__is_active=True, rival="").exclude(user=user_id)
