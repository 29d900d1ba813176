"""What one socket may cost, on the real server."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.servers import Server
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.slow

FILL_THE_ROOM = """
from accounts.guests import create_guest
from accounts.names import MOST_CODE_POINTS
from django.utils import timezone
from lobby import chat, chat_view, rooms
from lobby.models import Message, Player, Room
room = Room.objects.get(code="{code}")
for n in range(5 + rooms.MOST_WATCHERS):
    user = create_guest(chr(0x1F600 + n) * MOST_CODE_POINTS)
    Player.objects.create(room=room, user=user, watching=n >= 5, away_since=timezone.now())
for _ in range(chat_view.CHAT_LINES):
    Message.objects.create(room=room, author=user, text=chr(0x1F600) * chat.LONGEST)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module")
def fullest_room(server):
    host = Visitor(server)
    room = host.open_room()
    server.shell(FILL_THE_ROOM.format(code=room.split("/")[2]))
    return host, room


async def test_the_largest_legal_room_opens_and_deals(fullest_room):
    host, room = fullest_room
    async with host.socket(room) as socket:
        view = await next_message(socket, "room")
        assert len(json.dumps(view, ensure_ascii=False).encode()) > 100_000
        await socket.send(json.dumps({"type": "start", "id": "go"}))
        assert len((await next_message(socket, "match"))["seats"]) == 6


@pytest.mark.parametrize("message", ["x" * 65537, ["x" * 40000] * 2], ids=["whole", "in parts"])
async def test_an_oversized_message_closes_with_1009(server, message):
    host = Visitor(server)
    async with host.socket(host.open_room()) as socket:
        await next_message(socket, "room")
        await socket.send("x" * 65536)
        assert (await next_message(socket, "refused"))["code"] == "malformed"
        await socket.send(message)
        await socket.wait_closed()
        assert socket.close_code == 1009


async def test_a_socket_that_never_reads_is_dropped(fullest_room):
    host, room = fullest_room

    async def ask_and_never_read(socket):
        socket.transport.pause_reading()
        # As fast as is allowed, and given up before an unanswered ping would end it.
        for pause in [0] * 18 + [0.25] * 150:
            await socket.send('{"type": "sync"}')
            await asyncio.sleep(pause)

    async with host.socket(room) as socket:
        await next_message(socket, "room")
        with pytest.raises(ConnectionClosed):
            await ask_and_never_read(socket)


async def test_a_flood_is_refused_and_then_closed(server):
    host = Visitor(server)
    async with host.socket(host.open_room()) as socket:
        await next_message(socket, "room")
        for _ in range(2000):
            await socket.send('{"type": "ping"}')
        assert (await next_message(socket, "refused"))["code"] == "too_fast"
        with pytest.raises(ConnectionClosed):
            await next_message(socket, "welcome")
        assert socket.close_code == 4429


async def test_odd_headers_are_no_error_for_a_page_or_a_socket(server):
    visitor = Visitor(server)
    assert visitor.get("/", {"Daphne-Root-Path": "é"}).status == 200
    room = visitor.open_room()
    visitor.cookies["meldhall_session"] = "abcdefgh\0"
    async with visitor.socket(room) as socket:
        await socket.wait_closed()
        assert socket.close_code == 4403
