"""The pages that lead from a room to its record, and from a match back to its room."""

from typing import Final
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from lobby.actions import regular_tables
from lobby.models import Room

MATCHES_ON_A_PAGE: Final = 20


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def standings(request: HttpRequest, code: str) -> HttpResponse:
    room, user = get_object_or_404(Room, code=code, keeper__isnull=False), guests.visitor(request)
    if user is None or not regular_tables.belongs_to(room, user):
        raise Http404
    if request.method == "POST":
        regular_tables.give_up(room.id, user)
        return redirect("home")
    finished = room.counted_matches.order_by("-ended_at")
    pages = Paginator(finished.prefetch_related("seats__user"), MATCHES_ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    matches = [(match, any(seat.user == user for seat in match.seats.all())) for match in page]
    context = {"room": room, "standings": regular_tables.standings(room)}
    return render(request, "lobby/standings.html", {**context, "page": page, "matches": matches})


@never_cache
@require_safe
def resume_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    rooms = Room.objects.filter(match=match_id, match__seats__user=request.user.pk or 0)
    return redirect(get_object_or_404(rooms.exclude(removed=request.user.pk or 0)))
