"""The embedded server is killed while pages play both games."""

import asyncio
import time

import pytest

from games.play.clock import OUTAGE
from tests.faults.audit import check_the_records
from tests.faults.stack import start
from tests.faults.tables import open_hall, until
from tests.support.servers import Server

pytestmark = pytest.mark.slow

END_THE_TURN_SOON = """
from datetime import timedelta
from django.utils import timezone
from games.models import Match

soon = timezone.now() + timedelta(seconds=10)
assert Match.objects.filter(pk="{match}").update(deadline=soon, due_at=soon) == 1
print(soon.timestamp())
"""


async def test_no_move_and_no_time_is_lost_when_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server:
        async with open_hall() as hall:
            rummy, rumbaroo, with_rival, thinking = await asyncio.gather(
                hall.deal("tile-rummy", [server] * 2),
                hall.deal("big-red", [server] * 2),
                hall.deal("tile-rummy", [server], rival=True),
                hall.deal("tile-rummy", [server] * 2, plays=False),
            )
            rummy.host.loses_next_ack = True
            await until(lambda: rummy.host.lost_acks, "a move whose answer is lost")
            code = END_THE_TURN_SOON.format(match=thinking.match_id)
            deadline = float(await asyncio.to_thread(server.shell, code))
            version = thinking.host.match["version"]

            server.crash()
            await asyncio.sleep(OUTAGE.total_seconds())
            back = time.time()
            assert deadline < back
            await start(server)

            await until(lambda: thinking.host.match["version"] > version, "the time given back")
            assert thinking.host.match["round"]["log"] == []
            assert thinking.host.match["clock"]["ends_at"] / 1000 > back
            await thinking.agree_to_finish()
            rummy.is_last_match = rumbaroo.is_last_match = True
            moves = with_rival.moves
            await until(lambda: with_rival.moves >= moves + 2, "the rival to move again")
            await with_rival.agree_to_finish()
            await check_the_records(hall, server)
            assert all(page.counts["drops"] for page in hall.pages)
            assert hall.count("resent moves")
