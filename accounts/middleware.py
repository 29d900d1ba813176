from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts import addresses, guests, preferences
from accounts.models import User

Handler = Callable[[HttpRequest], HttpResponse]


def renew_session(get_response: Handler) -> Handler:
    """Push the cookie's expiry on once a day, so that a guest who keeps playing is never lost."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        today = timezone.now().date().isoformat()
        if _known_visitor(request, response) and request.session.get("renewed") != today:
            request.session["renewed"] = today
        return response

    return middleware


def note_address(get_response: Handler) -> Handler:
    """After the view, which may have made the guest."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if user := _known_visitor(request, response):
            addresses.note(user, request)
        return response

    return middleware


def adopt_preferences(get_response: Handler) -> Handler:
    """What a visitor chose as nobody fills in what the user that they become has not chosen."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if preferences.COOKIE in request.COOKIES and (user := _known_visitor(request, response)):
            preferences.choose(user, preferences.in_cookie(request), overrule=False)
            response.delete_cookie(preferences.COOKIE, samesite="Lax")
        return response

    return middleware


def _known_visitor(request: HttpRequest, response: HttpResponse) -> User | None:
    """Nobody after a failure, since asking would wait for a database that may be down."""
    is_known = request.session.accessed and response.status_code < 500
    return guests.visitor(request) if is_known else None
