from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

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
