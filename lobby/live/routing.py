"""What a socket passes before its consumer: the origin check, the session and the language."""

from collections import defaultdict
from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from accounts import addresses, languages
from lobby.live.consumer import RoomConsumer
from lobby.live.sign_outs import session_tag

Headers = list[tuple[bytes, bytes]]

_routes: list[Any] = [
    re_path(r"^ws/r/(?P<code>[A-Z0-9]+)/$", RoomConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]
_router: Any = URLRouter(_routes)
_deny = WebsocketDenier.as_asgi()


def is_our_origin(origin: str, host: str) -> bool:
    """The whole origin must match: another port of this host is another site with our cookies."""
    if origin and origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return allowed and origin in (f"http://{host}", f"https://{host}")


async def websocket_application(scope: Any, receive: Any, send: Any) -> None:
    headers = _headers_of(scope)
    if not is_our_origin(headers.get("origin", "").lower(), headers.get("host", "").lower()):
        await _deny(scope, receive, send)
        return
    about = {
        "language_cookie": _cookie(scope["headers"], settings.LANGUAGE_COOKIE_NAME),
        "headers": _without_unreadable_cookies(scope["headers"]),
        "source": addresses.source((scope.get("client") or [""])[0], headers),
    }
    del headers  # This frame lasts as long as the socket.
    await _signed_in({**scope, **about}, receive, send)


async def _signed_in(scope: Any, receive: Any, send: Any) -> None:
    """The middleware is left before the consumer starts, so no socket keeps a session or a user."""
    scope.update(await _identify(scope, receive, send))
    await _router(scope, receive, send)


async def _identity(scope: Any, _receive: Any, _send: Any) -> dict[str, Any]:
    key, user = scope["session"].session_key, scope["user"]
    accepted = _headers_of(scope).get("accept-language", "")
    language = languages.of_visitor(user if user.pk else None, scope["language_cookie"], accepted)
    return {"user_id": user.pk, "session_tag": session_tag(key or ""), "language": language}


_identify: Any = AuthMiddlewareStack(_identity)  # type: ignore[arg-type]


def _cookie(headers: Headers, wanted: str) -> str:
    sent = b"; ".join(value for name, value in headers if name == b"cookie").decode("latin-1")
    return parse_cookie(sent).get(wanted, "")


def _without_unreadable_cookies(headers: Headers) -> Headers:
    """Only the session's cookie is needed, and Postgres takes no NUL, even in a search."""
    key = _cookie(headers, settings.SESSION_COOKIE_NAME)
    cookie = f"{settings.SESSION_COOKIE_NAME}={key if key.isalnum() else ''}"
    return [*(one for one in headers if one[0] != b"cookie"), (b"cookie", cookie.encode())]


def _headers_of(scope: Any) -> dict[str, str]:
    """A repeated header's values are joined, as Django joins a page's."""
    values = defaultdict(list)
    for name, value in scope["headers"]:
        values[name.decode("latin-1")].append(value.decode("latin-1"))
    return {name: ",".join(each) for name, each in values.items()}
