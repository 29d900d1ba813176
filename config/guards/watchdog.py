"""Answers 503 for a page or a handshake that is waiting on a service that is down.

A thread that waits for Postgres cannot be interrupted, so the answer comes from outside it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final

from autobahn.websocket.types import ConnectionDeny
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from config.guards import outages
from config.guards.bare_pages import NEED_NO_DATABASE
from config.guards.probes import Probe

logger = logging.getLogger(__name__)

Application = Callable[[Any, Any, Any], Awaitable[None]]

SLOW_SECONDS: Final = 0.5
TRY_AGAIN_LATER: Final = 1013


def watched(application: Application, probes: Sequence[Probe]) -> Application:
    async def watching(scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith((settings.STATIC_URL, *NEED_NO_DATABASE)):
            await application(scope, receive, send)
        else:
            await _Visit(scope, send, probes).run(application, receive)

    return watching


class _Visit:
    def __init__(self, scope: Any, send: Any, probes: Sequence[Probe]) -> None:
        self._scope, self._send, self._probes = scope, send, probes
        self._is_answered = self._is_refused = False
        self._watch: asyncio.Task[None] | None = None

    async def run(self, application: Application, receive: Any) -> None:
        if await _any_down([probe for probe in self._probes if probe.was_down or probe.asks_first]):
            await self._refuse()
            return
        if self._probes:
            self._watch = asyncio.create_task(self._refuse_once_down())
        try:
            await application(self._scope, receive, self._pass_on)
        except Exception as error:
            if self._is_refused:
                return
            if self._is_answered or not outages.is_outage(error):
                raise
            logger.warning("A visitor was turned away: %r", error)
            await self._refuse()
            await _any_down(self._probes)  # So that the next one is turned away at the door.
        finally:
            self._stop_watching()

    async def _pass_on(self, message: Any) -> None:
        if not self._is_refused:
            self._is_answered = True
            self._stop_watching()
            await self._send(message)
        elif self._scope["type"] == "websocket":
            raise ConnectionAbortedError  # Or the consumer would seat someone who is not there.

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.cancel()
            self._watch = None

    async def _refuse_once_down(self) -> None:
        while True:
            await asyncio.sleep(SLOW_SECONDS)
            if await _any_down(self._probes):
                await self._refuse()
                return

    async def _refuse(self) -> None:
        if self._is_refused:
            return
        self._is_refused = True
        if self._scope["type"] == "websocket":
            await _refuse_handshake(self._send)
            return
        sent = {name: value.decode("latin-1") for name, value in self._scope["headers"]}
        accepted, cookies = sent.get(b"accept-language", ""), sent.get(b"cookie", "")
        page = outages.unavailable(self._scope["method"], accepted, cookies)
        headers = [(name.encode(), value.encode()) for name, value in page.items()]
        await self._send({"type": "http.response.start", "status": 503, "headers": headers})
        await self._send({"type": "http.response.body", "body": page.content})


async def _any_down(probes: Sequence[Probe]) -> bool:
    return bool(probes) and any(await asyncio.gather(*(probe.is_down() for probe in probes)))


async def _refuse_handshake(send: Any) -> None:
    # Through ASGI, Daphne can only refuse with 403. Its `send` is a partial of the connection.
    protocol = next(iter(getattr(send, "args", ())), None)
    if not isinstance(protocol, WebSocketProtocol):
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})
    elif handshake := vars(protocol).pop("handshake_deferred", None):
        denial = ConnectionDeny(503, "Service Unavailable")  # type: ignore[no-untyped-call]
        handshake.errback(denial)
        protocol.server.protocol_disconnected(protocol)
