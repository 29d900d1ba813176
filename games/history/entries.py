"""A player's seats, as the lines of a list of matches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Match, Seat


@dataclass(frozen=True)
class Entry:
    seat: Seat
    others: list[Seat]
    names_guests: bool
    """Only for a viewer who was at that table."""


def finished_seats(player: User) -> QuerySet[Seat]:
    """Newest first."""
    seats = Seat.objects.filter(user=player, finished_at__isnull=False)
    return seats.order_by("-finished_at", "-match_id")


def playing_seats(player: User) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user=player, finished_at=None, match__status=Match.Status.PLAYING)
    seats = seats.filter(rival="")  # Whoever was removed has nothing to resume.
    return seats.order_by("-match__touched_at")


def seats_shown(player: User, viewer: User | None) -> QuerySet[Seat]:
    """Those of the player's finished matches that this viewer could open."""
    seats = finished_seats(player)
    if viewer == player:
        return seats
    if viewer is None:
        return seats.filter(public=True)
    return seats.filter(Q(public=True) | Q(match__in=viewer.seats.values("match")))


def entries_of(seat_ids: Sequence[int], viewer: User | None) -> list[Entry]:
    """In the order given, and in one query."""
    matches = Seat.objects.filter(pk__in=seat_ids).values("match")
    seats = Seat.objects.filter(match__in=matches).select_related("match", "user", "rating_change")
    by_id = {seat.pk: seat for seat in seats}
    tables = defaultdict(list)
    for seat in by_id.values():
        tables[seat.match_id].append(seat)
    return [_entry(by_id[id_], tables[by_id[id_].match_id], viewer) for id_ in seat_ids]


def _entry(own: Seat, table: list[Seat], viewer: User | None) -> Entry:
    was_there = viewer is not None and any(seat.user_id == viewer.pk for seat in table)
    return Entry(own, [seat for seat in table if seat != own], names_guests=was_there)
