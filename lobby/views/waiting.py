"""The rooms that wait for a visitor, and being rid of one."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final
from uuid import UUID

from django.contrib import messages
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engine.refusal import Refusal
from games.live.refusal_words import translated
from games.models import Match
from lobby.actions import rooms
from lobby.models import Player, Room
from lobby.models.returning import Dismissal

ROOMS_ON_HOME: Final = 5
"""Of those with nobody else in them."""
SHARED_ROOMS_ON_HOME: Final = 20


@dataclass(frozen=True)
class Waiting:
    room: Room
    for_rematch: bool


def waiting_for(user_id: int, besides: Collection[UUID] = ()) -> list[Waiting]:
    """Rematches first, then rooms with other people, which no number of lone ones pushes off.

    `besides` are matches that the page lists elsewhere.
    """
    others = Player.objects.filter(
        room=OuterRef("room"), user__isnull=False, watching=False
    ).exclude(user=user_id)
    is_open = Q(room__match__status=Match.Status.PLAYING) | Q(room__match=None)
    places = (
        Player.objects.filter(user=user_id, watching=False)
        .annotate(
            shared=Exists(others),
            asked=Exists(others.filter(wants_rematch=True)),
            dismissed=Exists(Dismissal.objects.filter(seat=OuterRef("seat"), seat__left=True)),
        )
        .filter(is_open | Q(asked=True), dismissed=False)
        .exclude(room__match__in=besides)
        .exclude(seat__resigned=True, asked=False)
        .select_related("room__match")
        .prefetch_related("room__players__user")
        .order_by("-asked", "-room_id")
    )
    return [
        Waiting(place.room, place.asked)
        for is_shared, most in ((True, SHARED_ROOMS_ON_HOME), (False, ROOMS_ON_HOME))
        for place in places.filter(shared=is_shared)[:most]
    ]


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def dismiss(request: HttpRequest, code: str) -> HttpResponse:
    """A GET says what it will cost. Someone with no place learns nothing of the code."""
    place = Player.objects.filter(room__code=code, user=request.user.pk or 0).first()
    if place is None or place.user_id is None:
        return redirect("home")
    room = place.room
    if request.method != "POST":
        shared = room.players.filter(user__isnull=False, watching=False).exclude(pk=place.pk)
        context = {
            "room": room,
            "has_company": shared.exists(),
            "is_last": not shared.exclude(seat__left=True).exists(),
        }
        return render(request, "lobby/dismiss.html", context)
    try:
        rooms.dismiss(room.id, place.user_id, request.POST.get("match", ""))
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        return redirect("dismiss_room", code)
    return redirect("home")
