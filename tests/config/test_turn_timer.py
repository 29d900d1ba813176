"""On real servers, a turn that runs out ends in a draw that every socket hears of."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from config.celery import app
from lobby.upkeep import sweep, timers
from tests.support.servers import Server
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.slow

BRING_THE_DEADLINE_NEAR = """
from datetime import timedelta
from django.utils import timezone
from games.models import Match

soon = timezone.now() + timedelta(seconds=1)
assert Match.objects.update(deadline=soon, due_at=soon) == 1
"""


async def check_the_automatic_draw(hosts_server, friends_server):
    host, friend = Visitor(hosts_server), Visitor(friends_server)
    room = host.open_room()
    friend.join(room, "Bea")
    async with host.socket(room) as first, friend.socket(room) as second:
        sockets = (first, second)
        for socket in sockets:
            await next_message(socket, "room", everyone_is_here)
        await first.send(json.dumps({"type": "start", "id": "start-the-match"}))
        dealt = [(await next_message(socket, "match"))["round"] for socket in sockets]
        turn = dealt[0]["turn"]

        await asyncio.to_thread(hosts_server.shell, BRING_THE_DEADLINE_NEAR)

        racks = []
        for socket in sockets:
            view = await next_message(socket, "match", lambda view: view["round"]["turn"] > turn)
            assert view["round"]["waiting"] != dealt[0]["waiting"]
            racks.append(len(view["round"]["play"]["hand"]))
        assert racks == [15 if seat in dealt[0]["waiting"] else 14 for seat in range(2)]
    assert "Traceback" not in hosts_server.output()


def everyone_is_here(room):
    return [player["present"] for player in room["players"]] == [True, True]


def test_both_ways_of_running_sweep_each_second():
    """This bounds how late a draw is. tests/games/play/test_clock.py shows that none is early."""
    assert sweep.PERIOD_SECONDS == app.conf.beat_schedule["sweep"]["schedule"] == 1
    assert timers.PERIOD_SECONDS == app.conf.beat_schedule["timers"]["schedule"] < 1


async def test_embedded(tmp_path):
    with Server(tmp_path) as server:
        await check_the_automatic_draw(server, server)


async def test_on_postgres_redis_daphne_worker_and_beat(tmp_path, empty_stack_env):
    with Server(tmp_path, env=empty_stack_env) as server:
        await check_the_automatic_draw(server, server)
    assert not list(tmp_path.glob("*.sqlite3"))


async def test_with_each_process_started_alone_and_two_daphnes(tmp_path, full_stack_env):
    with ExitStack() as running:
        first, second, _, _ = (
            running.enter_context(Server(tmp_path, process, env=full_stack_env))
            for process in ("web", "web", "worker", "beat")
        )
        await check_the_automatic_draw(first, second)

        # The two share the generated key, so each takes the other's session.
        guest = Visitor(first)
        room = guest.open_room()
        guest.port, guest.origin = second.port, second.url
        async with guest.socket(room) as socket:
            await next_message(socket, "welcome")
