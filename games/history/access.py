"""Who may see a match's record and its finished rounds."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare

from games.models import Match


class NotShown(Http404):
    """The match is private, or there is none. A stranger is not told which."""


def explains_privacy(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except NotShown:
            return render(request, "history/private.html", status=404)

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
