"""One loop for all of a process's sockets: tells each the current versions, renews their leases.

A beat is cut into slices, and a socket belongs to the one in which it arrived, so no burst forms.
"""

import asyncio
import logging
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
SLICES: Final = 20
SENDS_AT_A_STRETCH: Final = 16


class Socket(Protocol):
    socket_id: UUID
    room_id: int

    async def reply(self, message: Heartbeat) -> None: ...

    async def reconnect(self) -> None: ...


class _Wheel:
    def __init__(self) -> None:
        self.slices: list[set[Socket]] = [set() for _ in range(SLICES)]
        self.tick = 0
        self.turning = asyncio.create_task(self._turn())

    async def _turn(self) -> None:
        clock, step = asyncio.get_running_loop().time, BEAT_SECONDS / SLICES
        began = clock()
        while True:
            await asyncio.sleep(began + (self.tick + 1) * step - clock())
            # Slices that fell due during a slow beat go together, so that no lease is late.
            reached = max(self.tick + 1, int((clock() - began) / step))
            due = range(self.tick + 1, reached + 1)[-SLICES * BEATS_TO_A_RENEWAL :]
            self.tick = reached
            try:
                await self._beat(due)
            except Exception:
                logger.exception("A heartbeat failed.")

    async def _beat(self, ticks: range) -> None:
        sockets = {socket: tick % SLICES for tick in ticks for socket in self.slices[tick % SLICES]}
        if not sockets:
            return
        renewing = {tick % SLICES for tick in ticks if _is_renewal(tick)}
        leases = [socket.socket_id for socket, part in sockets.items() if part in renewing]
        rooms = {socket.room_id for socket in sockets}
        lapsed, beats = await in_thread(_renew_and_read, leases, rooms)
        for sent, (socket, part) in enumerate(sockets.items(), start=1):
            if socket not in self.slices[part]:
                continue
            if socket.socket_id in lapsed or socket.room_id not in beats:
                await socket.reconnect()
            else:
                await socket.reply(beats[socket.room_id])
            if sent % SENDS_AT_A_STRETCH == 0:
                await asyncio.sleep(0)


_wheels: dict[asyncio.AbstractEventLoop, _Wheel] = {}


def add(socket: Socket) -> None:
    loop = asyncio.get_running_loop()
    if loop not in _wheels:
        _wheels[loop] = _Wheel()
    wheel = _wheels[loop]
    wheel.slices[wheel.tick % SLICES].add(socket)


def discard(socket: Socket) -> None:
    loop = asyncio.get_running_loop()
    if wheel := _wheels.get(loop):
        for sockets in wheel.slices:
            sockets.discard(socket)
        if not any(wheel.slices):
            _wheels.pop(loop).turning.cancel()


def count() -> int:
    """The sockets that have a place in a room. Any thread may ask."""
    return sum(len(sockets) for wheel in list(_wheels.values()) for sockets in wheel.slices)


def _is_renewal(tick: int) -> bool:
    """Neighbouring slices renew on different beats."""
    return sum(divmod(tick, SLICES)) % BEATS_TO_A_RENEWAL == 0


def _renew_and_read(leases: list[UUID], rooms: set[int]) -> tuple[set[UUID], dict[int, Heartbeat]]:
    return presence.renew(leases) if leases else set(), _read_versions(rooms)


def _read_versions(room_ids: set[int]) -> dict[int, Heartbeat]:
    rows = Room.objects.filter(pk__in=room_ids).values_list(
        "pk", "version", "match", "match__version"
    )
    now = epoch_ms(timezone.now())
    return {pk: Heartbeat(now, version, match, played) for pk, version, match, played in rows}
