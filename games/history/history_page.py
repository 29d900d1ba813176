"""The visitor's own matches."""

from typing import Any, Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import visitor
from accounts.models import User
from games.history.entries import entries_of, finished_seats, playing_seats
from games.history.filters import Filters
from games.history.opponents import HeadToHead, against, head_to_heads
from games.history.rosters import page_roster
from games.history.titles import family_titles
from games.history.trend import trends_of
from games.models import Seat

PAGE_SIZE: Final = 20
OPPONENTS_OFFERED: Final = 30


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    context = _matches(player, Filters.read(request.GET)) if player else {}
    return render(request, "history/history.html", context)


def _matches(player: User, filters: Filters) -> dict[str, Any]:
    playing = list(playing_seats(player).values_list("pk", flat=True))
    start = (filters.page - 1) * PAGE_SIZE
    # One more than a page says whether there is another, without counting them all.
    matching = filters.apply(finished_seats(player)).values_list("pk", flat=True)
    found = list(matching[start : start + PAGE_SIZE + 1])
    entries = entries_of([*playing, *found[:PAGE_SIZE]], player)
    opponents = _opponents(player, filters)
    return {
        "roster": page_roster(player, entries, opponents),
        "playing": entries[: len(playing)],
        "finished": entries[len(playing) :],
        "has_record": bool(found) or finished_seats(player).exists(),
        # A member has them on their profile.
        "trends": trends_of(finished_seats(player)) if player.is_guest else [],
        "filters": filters,
        "titles": family_titles(),
        "results": Seat.Result.choices,
        "opponents": opponents,
        "newer": filters.link(filters.page - 1) if start else "",
        "older": filters.link(filters.page + 1) if len(found) > PAGE_SIZE else "",
        "shows_ratings": settings.LEADERBOARDS,
    }


def _opponents(player: User, filters: Filters) -> list[HeadToHead]:
    offered = head_to_heads(player, finished_seats(player), OPPONENTS_OFFERED)
    chosen = filters.opponent
    if isinstance(chosen, int) and all(other.user_id != chosen for other in offered):
        # Only someone whom the player has met, or any id would give away a name.
        met = User.objects.filter(pk=chosen, seats__match__seats__user=player)
        offered += [against(user, []) for user in met[:1]]
    return sorted(offered, key=lambda other: other.name.casefold())
