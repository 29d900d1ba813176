"""A consumer that hears its groups as a listener, and so needs no channel and no idle task."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context, copy_context
from typing import Any, Final, cast

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer

from games.live.listeners import ListeningLayer

logger = logging.getLogger(__name__)

RECONNECT: Final = 4000


class ListeningConsumer(AsyncWebsocketConsumer):
    """As in Channels, frames and news are handled one at a time, in the order that they came."""

    _context: Context
    _loop: asyncio.AbstractEventLoop

    def __init__(self) -> None:
        super().__init__()
        self._layer = cast("ListeningLayer", get_channel_layer())
        self._groups: list[str] = []
        self._turn = asyncio.Lock()
        self._hearing: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    await self._handle(await receive())
        finally:
            groups, self._groups = self._groups, []
            for task in self._hearing:
                task.cancel()
            for group in groups:
                # If Redis is down, it has forgotten already.
                with suppress(Exception):
                    await self._layer.stop_listening(group, self._hear)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit its one database thread first, for every message forwarded.
        await getattr(self, get_handler_name(message))(message)

    async def listen(self, group: str) -> None:
        self._groups.append(group)
        self._context, self._loop = copy_context(), asyncio.get_running_loop()
        await self._layer.listen(group, self._hear)

    async def stop_listening(self, group: str) -> None:
        self._groups.remove(group)
        await self._layer.stop_listening(group, self._hear)

    async def reconnect(self) -> None:
        await self.close(RECONNECT)

    async def _handle(self, message: dict[str, Any]) -> None:
        async with self._turn:
            await self.dispatch(message)

    def _hear(self, news: dict[str, Any]) -> None:
        # Once the server's loop has stopped, a thread's last news comes on another.
        if self._groups and asyncio.get_running_loop() is self._loop:
            # In this socket's context, not that of whoever sent the news.
            task = asyncio.create_task(self._handle_news(news), context=self._context)
            self._hearing.add(task)
            task.add_done_callback(self._hearing.discard)

    async def _handle_news(self, news: dict[str, Any]) -> None:
        try:
            await self._handle(news)
        except Exception:
            # Stopped halfway, this socket may be deaf to its match. A new one starts clean.
            logger.exception("A socket could not pass on %s.", news.get("type"))
            await self.reconnect()
