"""Middleware that lets one server answer at an https address and at plain http ones."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def notice_https(get_response: Handler) -> Handler:
    """Treat a request as https when a proxy that no setting mentions took the TLS off it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if _was_https(request):
            request._get_scheme = lambda: "https"  # type: ignore[attr-defined]  # Django's hook.
        return get_response(request)

    return middleware


def _was_https(request: HttpRequest) -> bool:
    here = f"https://{request.headers.get('Host', '').lower()}"
    # No other site can make a browser send this Origin.
    if request.headers.get("Origin") == here:
        return True
    is_proxied = settings.ALLAUTH_TRUSTED_PROXY_COUNT or (
        here in settings.CSRF_TRUSTED_ORIGINS and here != settings.PUBLIC_URL
    )
    return bool(is_proxied) and _proxy_says_https(request)


def _proxy_says_https(request: HttpRequest) -> bool:
    headers = request.headers
    return headers.get("X-Forwarded-Proto", "").lower().startswith("https") or bool(
        re.search(r'proto="?https', headers.get("Forwarded", ""), re.IGNORECASE)
    )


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
        or _proxy_says_https(request)
        or headers.get("Origin") == public
        or headers.get("Referer", "").startswith(f"{public}/")
    )
