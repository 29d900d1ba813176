"""One loop for all of a process's sockets: tells each the current versions, renews their leases."""

import asyncio
import logging
from itertools import count
from typing import Final, Protocol
from uuid import UUID

from django.utils import timezone

from games.live.database_threads import in_thread
from games.live.match_view import epoch_ms
from lobby.actions import presence
from lobby.live.protocol import Heartbeat
from lobby.models import Room

logger = logging.getLogger(__name__)

BEAT_SECONDS = 5.0
BEATS_TO_A_RENEWAL: Final = 3


class Socket(Protocol):
    socket_id: UUID
    room_id: int

    async def reply(self, message: Heartbeat) -> None: ...

    async def reconnect(self) -> None: ...


_sockets: set[Socket] = set()
_loops: dict[asyncio.AbstractEventLoop, asyncio.Task[None]] = {}


def add(socket: Socket) -> None:
    _sockets.add(socket)
    loop = asyncio.get_running_loop()
    if loop not in _loops:
        _loops[loop] = loop.create_task(_beat_forever())


def discard(socket: Socket) -> None:
    _sockets.discard(socket)
    if not _sockets and (task := _loops.pop(asyncio.get_running_loop(), None)):
        task.cancel()


async def _beat_forever() -> None:
    for beat in count(1):
        await asyncio.sleep(BEAT_SECONDS)
        try:
            await _beat(list(_sockets), renew=beat % BEATS_TO_A_RENEWAL == 0)
        except Exception:
            logger.exception("A heartbeat failed.")


async def _beat(sockets: list[Socket], *, renew: bool) -> None:
    ids = [socket.socket_id for socket in sockets]
    lapsed = await in_thread(presence.renew, ids) if renew else set()
    beats = await in_thread(_read_versions, {socket.room_id for socket in sockets})
    for socket in _sockets.intersection(sockets):
        if socket.socket_id in lapsed or socket.room_id not in beats:
            await socket.reconnect()
        else:
            await socket.reply(beats[socket.room_id])


def _read_versions(room_ids: set[int]) -> dict[int, Heartbeat]:
    rows = Room.objects.filter(pk__in=room_ids).values_list(
        "pk", "version", "match", "match__version"
    )
    now = epoch_ms(timezone.now())
    return {pk: Heartbeat(now, version, match, played) for pk, version, match, played in rows}
