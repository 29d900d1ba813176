"""Signing in, which a first seat also does, must not break what the browser's other tabs send."""

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware, RejectRequest


class Csrf(CsrfViewMiddleware):
    """Takes a form with an outdated token, if the browser vouches that our own page sent it.

    The token still changes at each sign-in, so one that was planted or read is of no use.
    """

    def _check_token(self, request: HttpRequest) -> None:
        try:
            super()._check_token(request)  # type: ignore[misc]  # Not in Django's stubs.
        except RejectRequest as refusal:
            # A missing cookie or token is still refused.
            if not (refusal.reason.endswith(" incorrect.") and _is_from_own_page(request)):
                raise


def _is_from_own_page(request: HttpRequest) -> bool:
    """No page can set these headers. A merely trusted origin is not enough."""
    origin = request.headers.get("Origin")
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin" and origin is not None
    # Browsers send no Sec-Fetch-Site over plain http, as on a home network.
    return origin == f"{request.scheme}://{request.get_host()}"


class Sessions(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted:
            # Another tab has replaced the session. The work is done, and that tab's cookie stays.
            return response
