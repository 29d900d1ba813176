"""The content security policy, refused forms, and the settings of an https-only site."""

from collections.abc import Callable
from typing import Any, Final

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

Handler = Callable[[HttpRequest], HttpResponse]

# Images may be `data:` for QR codes. The offline page carries its own style; no page has a script.
POLICY: Final = (
    "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Blame the site's address or cookies only when they are the cause."""
    if "does not match any trusted origins" in reason:
        return render(request, "403_origin.html", status=403)
    has_cookies = settings.CSRF_COOKIE_NAME in request.COOKIES
    return render(request, "403_csrf.html", {"has_cookies": has_cookies}, status=403)


def https_only(public_url: str, proxies: int) -> dict[str, Any]:
    if not public_url.startswith("https://") or not proxies:
        raise ImproperlyConfigured(
            "MELDHALL_HTTPS_ONLY needs an https MELDHALL_PUBLIC_URL, and MELDHALL_PROXY_COUNT."
        )
    return {
        "SESSION_COOKIE_SECURE": True,
        "CSRF_COOKIE_SECURE": True,
        "SECURE_SSL_REDIRECT": True,
        "SECURE_SSL_HOST": public_url.removeprefix("https://"),
        "SECURE_REDIRECT_EXEMPT": [r"^healthz$"],
        "SECURE_HSTS_SECONDS": 365 * 24 * 60 * 60,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
        "SECURE_HSTS_PRELOAD": True,
        "SECURE_CROSS_ORIGIN_OPENER_POLICY": "same-origin",
    }
