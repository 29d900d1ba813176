"""A member's public page, drawn only from the matches that its viewer could open."""

from typing import Final

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import visitor
from accounts.models import User
from games.history.entries import entries_of, seats_shown
from games.history.figures import figures_of, rating_stories
from games.history.opponents import LATEST_MATCHES, head_to_heads
from games.history.rosters import page_roster
from games.history.trend import trends_of

MATCHES_LISTED: Final = 5
OPPONENTS_LISTED: Final = 10


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player, viewer = _member(username), visitor(request)
    is_own = viewer == player
    seats = seats_shown(player, viewer)
    figures = figures_of(seats)
    opponents = head_to_heads(player, seats, OPPONENTS_LISTED, guests=is_own)
    latest = entries_of(list(seats.values_list("pk", flat=True)[:MATCHES_LISTED]), viewer)
    context = {
        "player": player,
        "is_own": is_own,
        "figures": figures,
        "trends": trends_of(seats),
        "opponents": opponents,
        "opponents_from": LATEST_MATCHES if figures.matches > LATEST_MATCHES else None,
        "latest": latest,
        "roster": page_roster(player, latest, opponents),
        "shows_ratings": settings.LEADERBOARDS,
        "stories": rating_stories(player) if settings.LEADERBOARDS else [],
    }
    return render(request, "history/profile.html", context)


def _member(username: str) -> User:
    members = User.objects.filter(is_guest=False, is_active=True)
    # Postgres refuses a NUL. The exact spelling goes first because it has an index.
    if "\0" not in username:
        for spelling in ("username", "username__iexact"):
            if member := members.filter(**{spelling: username}).first():
                return member
    raise Http404
