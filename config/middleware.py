"""Middleware that lets one server answer at an https address and at plain http ones."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def protect_https_visitors(get_response: Handler) -> Handler:
    """Mark cookies Secure for visitors of the public https address, and only for them.

    SESSION_COOKIE_SECURE is all or nothing, and would lock out players on the home network.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure() or _came_by_public_https(request):
            response.setdefault("Cross-Origin-Opener-Policy", "same-origin")
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def _came_by_public_https(request: HttpRequest) -> bool:
    """Any one sign will do: whoever forges one only makes their own cookies stricter."""
    public = settings.PUBLIC_URL
    if not public.startswith("https://"):
        return False
    headers = request.headers
    hosts = (headers.get(name, "") for name in ("Host", "X-Forwarded-Host"))
    return (
        any(f"https://{host.lower().removesuffix(':443')}" == public for host in hosts)
        or headers.get("X-Forwarded-Proto", "").lower().startswith("https")
        or "proto=https" in headers.get("Forwarded", "").lower()
        or headers.get("Origin") == public
        or headers.get("Referer", "").startswith(f"{public}/")
    )
