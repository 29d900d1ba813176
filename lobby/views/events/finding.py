"""From the code in an address to its club night."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from lobby import limits
from lobby.views import guessing


def event_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the event in place of its code."""

    @wraps(view)
    def finding(request: HttpRequest, code: str, **parameters: Any) -> HttpResponse:
        try:
            event = guessing.find_event(request, code)
        except guessing.TooManyGuesses:
            return limits.too_many(request, guessing.WINDOW_SECONDS, wrong_codes=True)
        if event is None:
            return render(request, "events/unknown.html", status=404)
        return view(request, event, **parameters)

    return never_cache(finding)
