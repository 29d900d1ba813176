"""Each part of the full stack is killed in turn, while the same pages play both games.

They come through Caddy to two web processes, which share only PgBouncer, Redis and a key.
"""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from psycopg.types.json import Jsonb

from games.play.clock import OUTAGE
from tests.faults.audit import check_the_records
from tests.faults.stack import open_stack, start
from tests.faults.tables import open_hall, until
from tests.support.processes import crash
from tests.support.scraping import scrape

pytestmark = [pytest.mark.slow, pytest.mark.longest]

SECONDS_LEFT = 9
WHOLE_TURN = 180


async def test_no_move_and_no_time_is_lost_whichever_part_is_killed(tmp_path):
    with open_stack(tmp_path, fronted=True) as stack:
        await start(*stack.webs, *stack.workers)
        first, second = stack.webs
        async with open_hall() as hall:
            _, rummy, rumbaroo, with_rival, thinking, racing = await asyncio.gather(
                start(stack.beats[0]),
                hall.deal("tile-rummy", [stack.proxy] * 3),
                hall.deal("big-red", [stack.proxy] * 3),
                hall.deal("tile-rummy", [stack.proxy], rival=True),
                hall.deal("tile-rummy", [stack.proxy] * 2, plays=False),
                hall.deal("tile-rummy", [stack.proxy] * 2, plays=False),
            )
            await hall.sees_play_go_on()
            assert all(scrape(web)["sockets"] for web in stack.webs)

            await kill_for_longer_than_the_turn(stack, hall, thinking, stack.redis)
            resent = hall.count("resent moves")
            await kill_for_longer_than_the_turn(stack, hall, thinking, stack.postgres)
            assert hall.count("resent moves") > resent
            await kill_the_pooler(stack, hall)
            await replace_each_web_process(stack, hall, rummy.host, thinking)
            await kill_for_longer_than_the_turn(stack, hall, thinking, first, second)

            rummy.is_last_match = rumbaroo.is_last_match = True
            await kill_beat_and_start_two(stack)
            await race_moves_against_their_timeouts(stack, racing)
            await corrupt_one_round(stack, thinking, racing)
            # Only workers serve timers, and a web process reports them.
            await until(lambda: scrape(first)["timer_lateness_seconds_count"], "the metrics")
            for table in (with_rival, thinking, racing):
                await table.agree_to_finish()
            await check_the_records(hall, first, may_time_out=racing.match_id)


async def kill_the_pooler(stack, hall):
    crash(stack.pooler.process)
    await start(stack.pooler)
    await hall.sees_play_go_on()


async def replace_each_web_process(stack, hall, page, thinking):
    """One is told to stop; the other, which by then has every page, dies with its worker."""
    (first, second), worker = stack.webs, stack.workers[1]
    deadline = stack.end_turn_in(thinking, WHOLE_TURN - 30)
    await asyncio.to_thread(first.stop)
    assert first.process.returncode == 0
    await sees_everyone_on(second, hall)
    await start(first)

    page.loses_next_ack = True
    await until(lambda: page.lost_acks, "a move whose answer is lost")
    second.crash()
    worker.crash()
    killed = datetime.now(UTC)
    await sees_everyone_on(first, hall)
    await until(lambda: page.lost_acks[0] in page.acknowledged, "the first answer again")
    await until(lambda: stack.last_sweep() > killed, "the other worker to sweep")
    assert scrape(first)["moves_total"]

    assert stack.movers(thinking) == []
    assert stack.column(thinking, "coalesce(deadline, now() + remaining)") >= deadline
    assert stack.sql('SELECT id FROM games_seat WHERE "left"') == []
    await start(second, worker)


async def sees_everyone_on(web, hall):
    await until(lambda: scrape(web)["sockets"] == len(hall.pages), "every page to move over")
    await hall.sees_play_go_on()


async def kill_for_longer_than_the_turn(stack, hall, thinking, *victims):
    deadline = stack.end_turn_in(thinking, SECONDS_LEFT)
    for victim in victims:
        crash(victim.process)
    left = deadline - datetime.now(UTC)  # Only now, so that a slow kill changes nothing.
    await asyncio.sleep(OUTAGE.total_seconds() + 1)
    back = datetime.now(UTC)
    assert deadline < back
    restarting = asyncio.create_task(start(*victims))
    await until(stack.postgres.answers, "Postgres")

    await until(lambda: stack.last_sweep() > back, "the sweep to return")
    assert stack.movers(thinking) == []
    # The match is paused if its pages gave up on their silent sockets.
    ends = stack.column(thinking, "coalesce(deadline, now() + remaining)")
    assert ends > back + left - timedelta(seconds=5)
    stack.end_turn_in(thinking, WHOLE_TURN)
    await restarting
    await hall.sees_play_go_on()


async def kill_beat_and_start_two(stack):
    stack.beats[0].crash()
    await start(*stack.beats)
    back = datetime.now(UTC)
    await until(lambda: stack.last_sweep() > back, "the sweep to return")


async def race_moves_against_their_timeouts(stack, table):
    """Two beats run by now, so two sweeps race too."""
    for turn, delay in enumerate((0, 0.3, 0.7)):
        await until(
            lambda turn=turn: all(_moves_seen(page) == turn for page in table.pages), "news"
        )
        page = next(p for p in table.pages if p.match["you"] in p.match["round"]["waiting"])
        seat, current = page.match["you"], page.match["round"]
        stack.end_turn_in(table, 0)
        await asyncio.sleep(delay)
        answer = await page.move({"do": "draw"}, current)
        assert answer.get("code") in (None, "stale")
        assert stack.movers(table)[turn:] == [seat if answer["type"] == "ack" else None]


async def corrupt_one_round(stack, broken, sound):
    rewrite = "UPDATE games_round SET state = %s WHERE match_id = %s RETURNING id"
    [state] = stack.sql("SELECT state FROM games_round WHERE match_id = %s", broken.match_id)
    stack.sql(rewrite, Jsonb({"hands": "nonsense"}), broken.match_id)
    before = stack.movers(sound)
    deadline = stack.end_turn_in(broken, -1)
    stack.end_turn_in(sound, 0)

    await until(lambda: stack.movers(sound) == [*before, None], "the sound room's timeout")
    await until(lambda: stack.column(broken, "due_at") > deadline, "the other to be put off")
    assert any(broken.match_id in worker.output() for worker in stack.workers)
    stack.end_turn_in(broken, WHOLE_TURN)
    stack.sql(rewrite, Jsonb(state), broken.match_id)


def _moves_seen(page):
    return len(page.match["round"]["log"])
