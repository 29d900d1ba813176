"""The rooms that are open to strangers."""

from dataclasses import dataclass
from typing import Final

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.labels import Roster
from lobby.models import Player, Room

MOST_LISTED: Final = 30


@dataclass(frozen=True)
class Listing:
    room: Room
    free_seats: int
    roster: Roster | None = None
    """Of all the listed rooms' hosts."""


def open_rooms() -> list[Listing]:
    """Those with someone in them now, the ones that can be joined first."""
    here = Player.objects.filter(
        room=OuterRef("pk"), user__isnull=False, watching=False, away_since=None
    )
    rooms = (
        Room.objects.filter(Exists(here), private=False, locked=False, closed_at=None)
        .select_related("match", "host__user")
        .prefetch_related("players")
        .order_by("-id")[:MOST_LISTED]
    )
    roster = Roster(room.host for room in rooms if room.host)
    listings = [Listing(room, _free_seats(room), roster) for room in rooms]
    useful = [listing for listing in listings if listing.free_seats or listing.room.spectators]
    return sorted(useful, key=lambda listing: not listing.free_seats)


@never_cache
@require_safe
def open_rooms_fragment(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/open_rooms.html", {"listings": open_rooms()})


def _free_seats(room: Room) -> int:
    seated = sum(not (player.rival or player.watching) for player in room.players.all())
    return 0 if room.is_playing else room.rules.most_seats - seated
