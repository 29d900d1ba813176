"""Sending to sockets from synchronous code, after the commit."""

import asyncio
import logging
import os
import threading
from concurrent.futures import Future, wait
from functools import cache
from typing import Any, Final

from channels.layers import get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)

SEND_SECONDS: Final = 5

_server_loop: asyncio.AbstractEventLoop | None = None
_sending: set[asyncio.Task[None]] = set()


def send_from_this_loop() -> None:
    """Called on the loop that serves sockets, since the in-memory layer is not thread-safe."""
    global _server_loop  # noqa: PLW0603 - a process serves on one loop
    _server_loop = asyncio.get_running_loop()


def publish(group: str, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: _hand_over(group, message))


def _hand_over(group: str, message: dict[str, Any]) -> None:
    if _server_loop and _server_loop.is_running():
        _server_loop.call_soon_threadsafe(_start_sending, group, message)
        return
    # A worker or a command may exit next, so here the send is waited for.
    sent: Future[None] = asyncio.run_coroutine_threadsafe(
        send(group, message), _own_loop(os.getpid())
    )
    wait([sent], timeout=1)


def _start_sending(group: str, message: dict[str, Any]) -> None:
    task = asyncio.create_task(send(group, message))
    _sending.add(task)
    task.add_done_callback(_sending.discard)


@cache
def _own_loop(_process_id: int) -> asyncio.AbstractEventLoop:
    """One lasting loop keeps one Redis connection. A forked worker needs its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop


async def send(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    try:
        if layer:
            async with asyncio.timeout(SEND_SECONDS):
                await layer.group_send(group, message)
    except Exception as error:  # noqa: BLE001 - the change is saved, and heartbeats reveal it
        logger.warning("Could not broadcast to %s: %r", group, error)
