"""Limits, well above real use, that keep one source from crowding out the others."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil
from typing import Any, Final

from django.conf import settings
from django.core.cache import cache
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts import addresses
from accounts.access import is_member
from accounts.signals import guest_wanted
from games.engine.refusal import Refusal, gettext_noop
from lobby import sanctions

logger = logging.getLogger(__name__)

HOUR: Final = 3600
AN_HOUR_FROM_A_SOURCE = {"rooms": 300, "guests": 300, "replays": 1200}
FRAMES_A_SECOND = 20.0
FRAME_BURST: Final = 100.0
SOCKETS_A_USER: Final = 16

_sockets: Counter[str] = Counter()


def source_of(peer: str, forwarded_for: str) -> str:
    return addresses.source(peer, {"x-forwarded-for": forwarded_for})


class LimitVisitors(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        if _is_stopped_sign_up(request):
            context = {"back_to": request.GET.get("next", "/"), "signing_up": True}
            return render(request, "lobby/no_new_guests.html", context, status=403)
        source = addresses.source_of_request(request)
        for kind in _costs_of(request):
            if count(kind, source, HOUR) > AN_HOUR_FROM_A_SOURCE[kind]:
                return too_many(request, HOUR)
        return None


@receiver(guest_wanted)
def welcomes_guest(request: HttpRequest, **_: Any) -> bool:
    if sanctions.stops_new_guests(addresses.hashed(request)):
        return False
    made = count("guests", addresses.source_of_request(request), HOUR)
    return made <= AN_HOUR_FROM_A_SOURCE["guests"]


def too_many(request: HttpRequest, window: int, **context: object) -> HttpResponse:
    seconds = window - int(time.time()) % window
    response = render(request, "429.html", {"minutes": ceil(seconds / 60), **context}, status=429)
    response["Retry-After"] = seconds
    return response


def count(kind: str, source: str, window: int) -> int:
    """Add one, and return how many the source has had in this window of so many seconds."""
    key = _key(kind, source, window)
    try:
        cache.add(key, 0, window)
        return cache.incr(key)
    except Exception as error:  # noqa: BLE001 - better unlimited than shut while Redis is down
        logger.warning("Could not count toward a limit: %r", error)
        return 0


def counted(kind: str, source: str, window: int) -> int:
    try:
        return int(cache.get(_key(kind, source, window), 0))
    except Exception as error:  # noqa: BLE001 - as in `count`
        logger.warning("Could not read a limit's count: %r", error)
        return 0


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
    makes_guest = (makes_room or page in {"room", "event"}) and not request.user.is_authenticated
    return [kind for kind, made in [("rooms", makes_room), ("guests", makes_guest)] if made]


def _is_stopped_sign_up(request: HttpRequest) -> bool:
    page = request.resolver_match.url_name if request.resolver_match else None
    return (
        page == "account_signup"
        and not is_member(request)
        and sanctions.stops_new_guests(addresses.hashed(request))
    )


def _key(kind: str, source: str, window: int) -> str:
    return f"limit:{kind}:{source}:{int(time.time()) // window}"
