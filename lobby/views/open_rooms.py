"""The rooms that are open to strangers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.labels import Roster
from accounts.models import User
from lobby.models import Player, Room
from lobby.standing import Act, SiteFacts, Standing

MOST_LISTED: Final = 30
WAYS_IN: Final[tuple[Act, ...]] = ("return", "sit", "watch")


@dataclass(frozen=True)
class Listing:
    room: Room
    free_seats: int
    roster: Roster | None = None
    """Of all the listed rooms' hosts."""
    offer: str = ""
    """One of `WAYS_IN`, "sign_in", or nothing."""


def open_rooms(user: User | None = None) -> list[Listing]:
    """Those with someone in them now, that `user` can enter. Free seats come first."""
    here = Player.objects.filter(
        room=OuterRef("pk"), user__isnull=False, watching=False, away_since=None
    )
    rooms = (
        Room.objects.filter(Exists(here), private=False, locked=False, closed_at=None)
        .select_related("match", "host__user")
        .prefetch_related("players")
        .order_by("-id")[:MOST_LISTED]
    )
    useful = [listing for listing in listings_of(list(rooms), user) if listing.offer]
    return sorted(useful, key=lambda listing: listing.offer != "sit")


def listings_of(rooms: Sequence[Room], user: User | None) -> list[Listing]:
    """The rooms come with their players, match and host."""
    roster = Roster(room.host for room in rooms if room.host)
    site = SiteFacts([user.id] if user else [])
    barring = set(Room.objects.filter(removed=user).values_list("id", flat=True)) if user else ()
    standings = [
        Standing(room, list(room.players.all()), user, site, was_removed=room.id in barring)
        for room in rooms
    ]
    return [
        Listing(one.room, 0 if one.room.is_playing else one.free_seats, roster, _offer(one))
        for one in standings
    ]


@never_cache
@require_safe
def open_rooms_fragment(request: HttpRequest) -> HttpResponse:
    listings = open_rooms(guests.visitor(request))
    return render(request, "lobby/open_rooms.html", {"listings": listings})


def _offer(standing: Standing) -> str:
    if way_in := next((act for act in WAYS_IN if standing.may(act)), None):
        return way_in
    shut, room = standing.why_not("sit"), standing.room
    has_room = room.spectators or (standing.free_seats and not room.is_playing)
    return "sign_in" if shut and shut.code == "members_only" and has_room else ""
