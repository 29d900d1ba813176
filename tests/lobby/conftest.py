import pytest
from channels.layers import channel_layers

from games.live.database_threads import in_thread
from lobby import limits
from tests.support.limit_fixtures import fresh_limits  # noqa: F401
from tests.support.sockets import Socket
from tests.support.time_fixtures import clock  # noqa: F401


@pytest.fixture
async def dial(transactional_db, monkeypatch):
    """Opens a party's socket for one of its guests, and closes it after the test."""
    sockets = []
    # Tests play faster than any person.
    monkeypatch.setattr(limits, "FRAMES_A_SECOND", 10_000)

    async def open_socket(party, who, **options):
        code = await in_thread(lambda: party.room.code)
        user = party.users[who] if isinstance(who, int) else who
        sockets.append(await Socket.dial(code, user, **options))
        return sockets[-1]

    yield open_socket
    for socket in sockets:
        if not socket.communicator.future.done():
            await socket.communicator.disconnect(timeout=10)
    await channel_layers["default"].flush()
