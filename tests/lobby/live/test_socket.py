import json

import pytest
from channels.layers import get_channel_layer
from django.db import OperationalError

from accounts.guests import create_guest
from games.actions import locked_match
from games.live import broadcast
from games.live.database_threads import in_thread
from games.models import Move
from lobby.live import heartbeats
from lobby.models import Lease
from tests.support.matches import Party

POSITION = {"hands": [["R1", "R2", "R3"], ["B13"]], "pool": ["Y1", "Y2"]}


@pytest.fixture
async def lobby(transactional_db):
    return await in_thread(Party, connected=False)


@pytest.fixture
async def playing(lobby):
    return await in_thread(lobby.start, POSITION)


@pytest.mark.parametrize(
    ("origin", "host"),
    [
        (None, "localhost:8000"),
        ("null", "localhost:8000"),
        ("http://localhost:9000", "localhost:8000"),
        ("http://other.example", "localhost:8000"),
        ("http://other.example", "other.example"),
    ],
)
async def test_another_origin_fails_the_handshake(dial, lobby, origin, host):
    assert not (await dial(lobby, 0, origin=origin, host=host)).accepted


async def test_the_public_address_passes_through_a_tunnel(dial, lobby, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://games.example"]
    socket = await dial(lobby, 0, origin="https://games.example")
    assert (await socket.until("room"))["game"] == "tile-rummy"


async def test_someone_without_a_seat_is_sent_nothing(dial, playing):
    for stranger in (None, await in_thread(create_guest, "Eve")):
        socket = await dial(playing, stranger)
        await socket.until("close")
        assert socket.frames == [{"type": "close", "code": 4403}]


async def test_the_lobby_is_live_and_a_removed_player_is_cut_off(dial, lobby):
    host, guest = await dial(lobby, 0), await dial(lobby, 1)
    await host.until("room", where=lambda room: all(p["present"] for p in room["players"]))
    await host.ask("configure", turn_seconds=None, target=500)
    room = await guest.until("room", where=lambda room: room["target"] == 500)
    assert room["turn_seconds"] is None
    await host.ask("remove", player=room["players"][1]["id"])
    assert (await guest.until("close"))["code"] == 4403


async def test_a_move_reaches_the_others_and_the_movers_second_tab(dial, playing):
    sockets = [await dial(playing, who) for who in (0, 0, 1)]
    for socket in sockets:
        await socket.view()
    ack = await sockets[0].move({"do": "draw"})
    hands = [(await socket.view(ack["version"]))["round"]["play"]["hand"] for socket in sockets]
    assert hands == [["R1", "R2", "R3", "Y1"], ["R1", "R2", "R3", "Y1"], ["B13"]]


async def test_bad_frames_are_refused_change_nothing_and_leave_the_socket_open(dial, playing):
    socket = await dial(playing, 0)
    before = await socket.view()
    move = {"type": "move", "id": "m", "match": before["id"], "round": 1, "turn": 1}
    unreadable = ["{", "[]", "null", '{"type": "start"}', "[" * 20000, '{"id": "\\ud800"}', " "]
    readable = [
        ({"type": "explode", "id": "m"}, "malformed"),
        (move, "malformed"),
        ({**move, "turn": 10**30, "move": {"do": "draw"}}, "malformed"),
        ({**move, "move": {"do": "lay", "table": "R1"}}, "malformed"),
        ({**move, "move": {"do": "lay", "table": [["\0", "%(x)s"]]}}, "tile_not_held"),
        ({**move, "move": {"do": "lay", "table": [[], ["R1", "R2", "R3"]]}}, "meld_too_short"),
        ({**move, "match": "0" * 32, "move": {"do": "draw"}}, "stale"),
        ({"type": "rename", "id": "m", "name": "Zed"}, "started"),
    ]
    frames = [({"text": text}, None, "malformed") for text in unreadable]
    frames += [({"bytes": b"\xff"}, None, "malformed"), ({"text": ""}, None, "malformed")]
    frames += [({"text": json.dumps(frame)}, "m", code) for frame, code in readable]
    for frame, command_id, code in frames:
        await socket.communicator.send_input({"type": "websocket.receive", **frame})
        answer = await socket.until("refused", "ack", "close")
        assert (answer.get("id"), answer["code"]) == (command_id, code), frame
        assert answer["reason"]
    assert (await socket.move({"do": "draw"}))["version"] == before["version"] + 1


async def test_a_database_failure_asks_for_the_move_again(dial, playing, monkeypatch):
    socket = await dial(playing, 0)
    await socket.view()

    def fail(_snapshot):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(locked_match, "publish_views", fail)
        assert (await socket.move({"do": "draw"}))["code"] == "unavailable"
    assert (await socket.move({"do": "draw"}))["type"] == "ack"
    assert await in_thread(Move.objects.count) == 1


async def test_the_heartbeat_reveals_a_lost_broadcast(dial, playing, monkeypatch):
    monkeypatch.setattr(heartbeats, "BEAT_SECONDS", 0.05)
    socket = await dial(playing, 1)
    await socket.view()
    monkeypatch.setattr(broadcast, "publish", lambda *_: None)
    ack = await in_thread(playing.move, 0, {"do": "draw"})
    await socket.until("heartbeat", where=lambda beat: beat["match_version"] == ack.version)
    await socket.communicator.send_json_to({"type": "sync"})
    assert (await socket.view(ack.version))["round"]["waiting"] == [1]


async def test_a_socket_renews_its_lease_and_reconnects_if_that_has_lapsed(
    dial, lobby, monkeypatch
):
    monkeypatch.setattr(heartbeats, "BEAT_SECONDS", 0.05)
    socket = await dial(lobby, 0)
    await socket.until("room")
    first = await in_thread(Lease.objects.get)
    while (await in_thread(Lease.objects.get)).due_at == first.due_at:
        assert len(socket.frames) < 50
        await socket.until("heartbeat")
    await in_thread(first.delete)
    assert (await socket.until("close"))["code"] == 4000


async def test_a_socket_that_cannot_listen_to_a_new_match_starts_over(dial, lobby, monkeypatch):
    socket = await dial(lobby, 0)
    await socket.until("room")
    monkeypatch.setattr(broadcast, "publish", lambda *_: None)
    await in_thread(lobby.start)
    monkeypatch.setattr(get_channel_layer(), "listen", None, raising=False)
    await socket.communicator.send_json_to({"type": "sync"})
    assert (await socket.until("close", "refused"))["code"] == 4000
