"""A rival's turn really travels: through a thread when embedded, and through Celery otherwise."""

import json

import pytest

from tests.support.servers import Server
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.slow


async def draw(socket):
    view = await next_message(socket, "match", lambda view: view["round"]["waiting"] == [0])
    turn = view["round"]["turn"]
    move = {"type": "move", "id": str(turn), "match": view["id"], "round": 1, "turn": turn}
    await socket.send(json.dumps({**move, "move": {"do": "draw"}}))
    await next_message(socket, "ack")
    return view


@pytest.mark.parametrize("way", ["embedded", "full stack"])
async def test_a_rival_moves_when_hurried_and_after_a_restart(tmp_path, request, way):
    env = request.getfixturevalue("full_stack_env") if way == "full stack" else None
    with Server(tmp_path, env=env) as server:
        guest = Visitor(server)
        guest.get("/")
        room = guest.post("/play/tile-rummy/", rivals="1").headers["Location"]
        async with guest.socket(room) as socket:
            view = await draw(socket)
            await socket.send(json.dumps({"type": "hurry", "id": "h", "match": view["id"]}))
            assert (await next_message(socket, "ack"))["id"] == "h"
            await socket.send('{"type": "sync"}')
            await draw(socket)
            server.kill()
        server.start()
        async with guest.socket(room) as socket:
            assert (await draw(socket))["round"]["turn"] == view["round"]["turn"] + 4
    assert "Traceback" not in server.output()
