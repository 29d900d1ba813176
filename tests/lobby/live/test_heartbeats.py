import asyncio
from collections import Counter
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from lobby.live import heartbeats


@dataclass(eq=False)
class Listener:
    room_id: int
    socket_id: UUID = field(default_factory=uuid4)
    beats: int = 0

    async def reply(self, _message):
        self.beats += 1


async def test_each_socket_has_its_beats_and_renewals_and_no_slice_has_them_all(monkeypatch):
    reads, renewals = [], Counter()

    async def read(_work, leases, rooms):
        reads.append(rooms)
        renewals.update(leases)
        return set(), dict.fromkeys(rooms)

    monkeypatch.setattr(heartbeats, "in_thread", read)
    monkeypatch.setattr(heartbeats, "BEAT_SECONDS", 3600)
    sockets = [Listener(room) for room in range(heartbeats.SLICES)]
    heartbeats.add(sockets[0])
    wheel = heartbeats._wheels[asyncio.get_running_loop()]
    try:
        for socket in sockets[1:]:
            wheel.tick += 1
            heartbeats.add(socket)
        for tick in range(heartbeats.SLICES * heartbeats.BEATS_TO_A_RENEWAL):
            await wheel._beat(range(tick, tick + 1))
        assert {len(rooms) for rooms in reads} == {1}
        assert {(one.beats, renewals[one.socket_id]) for one in sockets} == {(3, 1)}

        # After a stall, all that fell due is served in one go.
        await wheel._beat(range(60, 120))
        assert {(one.beats, renewals[one.socket_id]) for one in sockets} == {(4, 2)}
    finally:
        for socket in sockets:
            heartbeats.discard(socket)
