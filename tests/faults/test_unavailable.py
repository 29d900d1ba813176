"""What a visitor is told while Redis or Postgres is down, and that the site comes back."""

import asyncio
import re
import signal

import pytest
from websockets.exceptions import InvalidStatus

from tests.faults.stack import open_stack
from tests.support.processes import wait_until
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.slow


def handshake(visitor, room):
    async def dial():
        try:
            async with visitor.socket(room) as socket:
                await next_message(socket, "welcome")
        except InvalidStatus as refusal:
            return refusal.response.status_code
        return 101

    return asyncio.run(dial())


def sign_in(visitor):
    return visitor.post("/account/sign-in/", login="Ana", password="not her password")


def assert_says_unavailable(reply):
    assert (reply.status, b"unavailable for the moment" in reply.body) == (503, True)


def test_each_outage_is_a_503_and_ends_by_itself(tmp_path):
    with open_stack(tmp_path) as stack:
        web = stack.webs[0]
        web.start()
        ana = Visitor(web)
        room = ana.open_room()

        def is_back():
            return handshake(ana, room) == 101 and sign_in(ana).status == 200

        assert is_back()
        stack.redis.stop()
        assert_says_unavailable(sign_in(ana))
        assert [handshake(ana, room) for _ in range(2)] == [503, 503]
        assert ana.get(room).status == 200
        stack.redis.start()
        wait_until(is_back, "Redis to be used again")

        stack.redis.process.send_signal(signal.SIGSTOP)
        try:
            assert handshake(ana, room) == 503
        finally:
            stack.redis.process.send_signal(signal.SIGCONT)
        wait_until(is_back, "Redis to thaw")

        stack.postgres.stop()
        page = ana.get(room)
        # The pool had not yet given up, which it logs.
        assert "couldn't get a connection" not in web.output()
        for reply in (page, Visitor(web).get("/"), sign_in(ana)):
            assert_says_unavailable(reply)
        assert handshake(ana, room) == 503
        for needed in re.findall(r'(?:src|href)="(/[^"]+\.\w+)"', page.body.decode()):
            assert ana.get(needed).status == 200
        stack.postgres.start()
        wait_until(is_back, "Postgres to be used again")
