from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts import addresses, guests

Handler = Callable[[HttpRequest], HttpResponse]


def renew_session(get_response: Handler) -> Handler:
    """Push the cookie's expiry on once a day, so that a guest who keeps playing is never lost."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        today = timezone.now().date().isoformat()
        session = request.session
        if session.accessed and request.user.is_authenticated and session.get("renewed") != today:
            session["renewed"] = today
        return response

    return middleware


def note_address(get_response: Handler) -> Handler:
    """After the view, which may have made the guest."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.accessed and (user := guests.visitor(request)):
            addresses.note(user, request)
        return response

    return middleware
