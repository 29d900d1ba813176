from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import visitor
from games.engine.catalogue import families
from games.history.titles import family_titles
from games.models import PROVISIONAL_MATCHES
from games.ratings import ladders
from games.ratings.boards import read_board


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    if not settings.LEADERBOARDS:
        raise Http404
    asked = request.GET.get("game", "")
    family = asked if asked in families() else families()[0]
    by_wins = request.GET.get("by") == "wins"
    ladders.expire_old_wins(family)
    titles = family_titles()
    board = read_board(family, "recent_wins" if by_wins else "points", visitor(request))
    context = {
        "board": board,
        "roster": board.roster,
        "family": family,
        "game": titles[family],
        "titles": titles,
        "by_wins": by_wins,
        "days": ladders.RECENT_DAYS,
        "provisional_matches": PROVISIONAL_MATCHES,
    }
    return render(request, "history/leaderboard.html", context)
