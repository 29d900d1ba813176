"""Who may see a match's record and its finished rounds."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.crypto import constant_time_compare

from games.history.seal import sealed_numbers
from games.models import Match, Round


class NotShown(Http404):
    """The match is private, or there is none. A stranger is not told which."""


class Sealed(Exception):
    """The round is over here, but another table has yet to finish its deal."""

    def __init__(self, played: Round) -> None:
        self.round = played


def explains_privacy(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except NotShown:
            return render(request, "history/private.html", status=404)
        except Sealed as sealed:
            context = {"round": sealed.round, "reason": "sealed", "key": request.GET.get("key", "")}
            return render(request, "replays/not_shown.html", context, status=403)

    return explained


def visible_match(request: HttpRequest, match_id: object) -> Match:
    """A private match is for its players, and for those to whom one gave the link with its key."""
    match = Match.objects.filter(pk=str(match_id)).first()
    if match is None:
        raise NotShown
    has_key = match.share_key and constant_time_compare(match.share_key, request.GET.get("key", ""))
    if match.private and not has_key and not match.seats.filter(user=request.user.pk or 0).exists():
        raise NotShown
    return match


def open_round(match: Match, number: int) -> Round:
    played = get_object_or_404(match.rounds, number=number, ended_at__isnull=False)
    if number in sealed_numbers(match):
        raise Sealed(played)
    return played
