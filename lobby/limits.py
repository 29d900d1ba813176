"""Limits, well above real use, that keep one source from crowding out the others."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Final

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.engine.refusal import Refusal, gettext_noop

logger = logging.getLogger(__name__)

HOUR: Final = 3600
AN_HOUR_FROM_A_SOURCE = {"rooms": 300, "guests": 300, "replays": 1200}
FRAMES_A_SECOND = 20.0
FRAME_BURST: Final = 100.0
SOCKETS_A_USER: Final = 16

_sockets: Counter[str] = Counter()


def source_of(peer: str, forwarded_for: str) -> str:
    """The visitor's address. Only the entries that our own proxies added are believed."""
    hops = [hop.strip() for hop in forwarded_for.split(",") if hop.strip()]
    proxies = settings.ALLAUTH_TRUSTED_PROXY_COUNT
    try:
        address = ip_address(hops[-proxies] if 0 < proxies <= len(hops) else peer)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        # One home has a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


class LimitVisitors(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        source = source_of(
            request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")
        )
        if all(_count_in(kind, source) for kind in _costs_of(request)):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = HOUR - int(time.time()) % HOUR
        return response


@dataclass
class FrameAllowance:
    """A token bucket for one socket."""

    tokens: float = FRAME_BURST
    counted_at: float = field(default_factory=time.monotonic)

    def spend(self, cost: int = 1) -> None:
        now = time.monotonic()
        self.tokens = min(FRAME_BURST, self.tokens + (now - self.counted_at) * FRAMES_A_SECOND)
        self.counted_at = now
        if self.tokens < cost:
            raise Refusal("too_fast", gettext_noop("That is a lot of messages. Wait a moment."))
        self.tokens -= cost


@contextmanager
def socket_place(source: str, user_id: int | None) -> Iterator[bool]:
    """Yields whether there is room for this socket. Each web process counts its own."""
    most = {f"source {source}": settings.SOCKETS_PER_SOURCE}
    if user_id:
        most[f"user {user_id}"] = SOCKETS_A_USER
    _sockets.update(list(most))
    try:
        yield all(not limit or _sockets[key] <= limit for key, limit in most.items())
    finally:
        for key in most:
            _sockets[key] -= 1
            if not _sockets[key]:
                del _sockets[key]


def _costs_of(request: HttpRequest) -> list[str]:
    page = request.resolver_match.url_name if request.resolver_match else None
    if request.method != "POST":
        return ["replays"] if page == "replay" else []
    makes_room = page in {"create_room", "play_now"}
    makes_guest = (makes_room or page == "room") and not request.user.is_authenticated
    return [kind for kind, made in [("rooms", makes_room), ("guests", makes_guest)] if made]


def _count_in(kind: str, source: str) -> bool:
    key = f"limit:{kind}:{source}:{int(time.time()) // HOUR}"
    try:
        cache.add(key, 0, HOUR)
        return cache.incr(key) <= AN_HOUR_FROM_A_SOURCE[kind]
    except Exception as error:  # noqa: BLE001 - better unlimited than shut while Redis is down
        logger.warning("Could not count toward a limit: %r", error)
        return True
