"""What a socket passes before its consumer: the origin check, the session and the language."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.urls import re_path
from django.utils.translation import get_language_from_request

from lobby.consumers import RoomConsumer
from lobby.limits import source_of

_routes: list[Any] = [
    re_path(r"^ws/r/(?P<code>[A-Z0-9]+)/$", RoomConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]
_signed_in: Any = AuthMiddlewareStack(URLRouter(_routes))
_deny = WebsocketDenier.as_asgi()


def is_our_origin(origin: str, host: str) -> bool:
    """The whole origin must match: another port of this host is another site with our cookies."""
    if origin and origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return allowed and origin in (f"http://{host}", f"https://{host}")


async def websocket_application(scope: Any, receive: Any, send: Any) -> None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if not is_our_origin(headers.get("origin", "").lower(), headers.get("host", "").lower()):
        await _deny(scope, receive, send)
        return
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
    peer = (scope.get("client") or [""])[0]
    forwarded = [
        value.decode("latin-1") for name, value in scope["headers"] if name == b"x-forwarded-for"
    ]
    about = {
        "language": get_language_from_request(request),
        "source": source_of(peer, ",".join(forwarded)),
    }
    await _signed_in({**scope, **about}, receive, send)
