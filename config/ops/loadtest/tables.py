"""The four sockets of one room, as the load generator holds them."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, Self
from uuid import uuid4

import msgspec
from websockets import ConnectionClosed, Origin
from websockets.asyncio.client import ClientConnection, connect

from config.ops.loadtest.plan import RunFailed
from config.ops.loadtest.seeding import Invitation
from config.ops.loadtest.server import PATIENCE_SECONDS, Server

Message = dict[str, Any]

PASSING_REFUSALS: Final = ("stale", "busy")


class _Head(msgspec.Struct):
    type: str
    version: int | None = None


_HEADS: Final = msgspec.json.Decoder(_Head)


class Seat:
    """It decodes a view only when asked, since the generator shares its cores with the server."""

    def __init__(self, socket: ClientConnection, news: asyncio.Event) -> None:
        self.socket = socket
        self.version = -1
        self._text: str | bytes = "{}"
        self._view: Message | None = None
        self.other_news: str | bytes = ""
        self.seen_at = 0.0
        self.answer: Message = {}
        self.listening = asyncio.create_task(self._listen(news))

    @property
    def view(self) -> Message:
        if self._view is None:
            self._view = msgspec.json.decode(self._text, type=Message)
        return self._view

    async def _listen(self, news: asyncio.Event) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                head = _HEADS.decode(text)
                if head.type == "match":
                    self._text, self._view = text, None
                    self.version, self.seen_at = head.version or 0, time.perf_counter()
                elif head.type in ("ack", "refused"):
                    self.answer = msgspec.json.decode(text)
                elif head.type != "heartbeat":
                    self.other_news = text
                news.set()
        news.set()


class Table:
    """By itself it makes the baseline's moves, which have no content."""

    def __init__(self) -> None:
        self.seats: list[Seat] = []
        self._news = asyncio.Event()

    async def sit(self, server: Server, invitation: Invitation) -> Self:
        for cookie in invitation.cookies:
            socket = await connect(
                f"ws://{server.address}{invitation.path}",
                origin=Origin(f"http://{server.address}"),
                additional_headers={"Cookie": cookie},
                proxy=None,
                ping_interval=None,
                open_timeout=PATIENCE_SECONDS,
            )
            self.seats.append(Seat(socket, self._news))
        return self

    async def move(self) -> float:
        """Make one move. Returns the seconds until the last seat saw it."""
        latency = await self.timed(self.seats[0], {"type": "move"})
        assert latency is not None
        return latency

    async def timed(self, seat: Seat, move: Message) -> float | None:
        began = time.perf_counter()
        ack = await self.ask(seat, move)
        if ack is None:
            return None
        await self.reaches(ack["version"])
        return max(seat.seen_at for seat in self.seats) - began

    async def ask(self, seat: Seat, command: Message) -> Message | None:
        """The command's `ack`, or `None` if a clock ran out first or the solver was busy."""
        seat.answer = {}
        await seat.socket.send(msgspec.json.encode({"id": uuid4().hex, **command}), text=True)
        await self._wait_for(lambda: bool(seat.answer))
        if seat.answer["type"] == "ack":
            return seat.answer
        if seat.answer["code"] not in PASSING_REFUSALS:
            raise RunFailed(f"The server refused a {command['type']}: {seat.answer['reason']}")
        return None

    async def until(self, holds: Callable[[Message], bool]) -> None:
        """Wait until this is true of every seat's view."""
        await self._wait_for(lambda: all(seat.view and holds(seat.view) for seat in self.seats))

    async def reaches(self, version: int) -> None:
        await self._wait_for(lambda: all(seat.version >= version for seat in self.seats))

    async def agrees(self) -> None:
        await self._wait_for(lambda: len({seat.version for seat in self.seats}) == 1)

    async def hears(self, words: str) -> None:
        await self._wait_for(lambda: all(words in str(seat.other_news) for seat in self.seats))

    async def _wait_for(self, is_done: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not is_done():
                if any(seat.listening.done() for seat in self.seats):
                    raise RunFailed("The server closed a socket.")
                self._news.clear()
                await self._news.wait()
