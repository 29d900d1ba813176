"""A real server, killed once a move has committed, and brought back from its backup."""

import json

import pytest

from tests.support.browser import deal_to_guests, query
from tests.support.processes import wait_until
from tests.support.push_service import HANG, PushService
from tests.support.servers import Server, run_meldhall
from tests.support.visitor import next_message

pytestmark = [pytest.mark.slow, pytest.mark.embedded]


async def test_the_notice_and_the_key_outlive_kill_9_and_a_restore(tmp_path):
    first, second, backup = tmp_path / "first", tmp_path / "second", str(tmp_path / "backup.zip")
    first.mkdir()
    with PushService(tmp_path) as service:
        service.answers.append(HANG)  # Should the sweep outrun the kill, its push gets nowhere.
        with Server(first, env=service.env) as server:
            room, guests = await deal_to_guests(server, 2, turn_seconds=86400)
            async with guests[0].socket(room) as socket:
                view = await next_message(socket, "match")
            [seat] = view["round"]["waiting"]
            mover, reader = guests[seat], guests[1 - seat]
            subscriber = service.subscribe(
                json.loads(reader.get("/notifications/push/").body)["key"]
            )
            assert reader.post("/notifications/push/", **subscriber.fields).status == 204
            async with mover.socket(room) as socket:
                turn = {"match": view["id"], "round": 1, "turn": view["round"]["turn"]}
                await socket.send(
                    json.dumps({"type": "move", "id": "1", **turn, "move": {"do": "draw"}})
                )
                await next_message(socket, "ack")
                server.crash()
        assert service.pushes == []
        service.answers.clear()

        for folder, command in [(first, "backup"), (second, "restore")]:
            done = run_meldhall(folder, "manage", command, backup)
            assert done.returncode == 0, done.stderr
        with Server(second, env=service.env) as server:
            # In place of waiting for a dead sender's lease to run out.
            query(server, "UPDATE accounts_delivery SET due_at = '2000-01-01' WHERE lease NOTNULL")
            sent = "SELECT 1 FROM accounts_delivery WHERE state = 'sent'"
            wait_until(lambda: query(server, sent), "the push")
    # The service takes only what is signed by the key that the browser subscribed with.
    [push] = service.pushes
    assert (push.payload["title"], push.payload["path"]) == ("Your turn in Tile Rummy", room)
    assert push.payload["badge"] == 1
