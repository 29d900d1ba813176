"""Rooms of scripted pages, which play match after match until they are told to stop."""

import asyncio
import random
import time
from contextlib import asynccontextmanager
from functools import cache

import msgspec

from games.engine.catalogue import GAMES
from games.engine.chance import SEED_BYTES
from games.engine.rivals import choose_move
from tests.faults.page import Page
from tests.support.visitor import Visitor

THINKING_SECONDS = 0.25
HURRIED_SECONDS = 0.06  # Still under the limit on frames.


async def until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        await asyncio.sleep(0.05)


class Table:
    def __init__(self, pages):
        self.pages = pages
        self.host = pages[0]
        self.is_last_match = False

    @property
    def match_id(self):
        return self.host.room["match"]

    @property
    def moves(self):
        return sum(len(page.acknowledged) for page in self.pages)

    @property
    def is_finished(self):
        views = [page.match for page in self.pages]
        return all((view["id"], view["status"]) == (self.match_id, "finished") for view in views)

    async def agree_to_finish(self):
        self.is_last_match = True
        for page in self.pages:
            answer = await page.send("finish", agree=True)
            assert answer.get("code") in (None, "match_over"), answer

    async def play(self, page):
        while True:
            await asyncio.sleep(HURRIED_SECONDS if self.is_last_match else THINKING_SECONDS)
            view = page.match
            if view["you"] in view["round"]["waiting"]:
                answer = await page.move(_choose(view))
                # A move can cross with the vote to finish.
                allowed = (None, "match_over") if self.is_last_match else (None,)
                assert answer.get("code") in allowed, answer
            # A wish lapses with its socket, so it is made again after an outage.
            wishes = [one["wants_rematch"] for one in page.room["players"]]
            is_unasked = view["status"] == "finished" and not wishes[view["you"]]
            if is_unasked and page.is_open and not self.is_last_match:
                await page.send("rematch", match=view["id"])


class Hall:
    """Every table of one test. A page or a player that fails ends the test."""

    def __init__(self, group):
        self.tables, self.playing, self.tasks = [], [], []
        self._group = group

    @property
    def pages(self):
        return [page for table in self.tables for page in table.pages]

    def count(self, what):
        return sum(page.counts[what] for page in self.pages)

    async def deal(self, game, servers, *, rival=False, plays=True):
        """Seat one person through each of `servers`."""
        visitors = [Visitor(server) for server in servers]
        path = await asyncio.to_thread(visitors[0].open_room, game)
        for visitor, name in zip(visitors[1:], ("Bea", "Cal", "Dot"), strict=False):
            await asyncio.to_thread(visitor.join, path, name)
        table = Table([Page(visitor, path) for visitor in visitors])
        for page in table.pages:
            self._run(page.stay_connected())
        await until(lambda: all(page.room for page in table.pages), "everyone to arrive")
        if rival:
            await table.host.do("seat_rival", strength="easy")
        await table.host.do("configure", target=None, turn_seconds=180)
        await table.host.do("start")
        await until(lambda: all(page.match for page in table.pages), "the deal")
        self.tables.append(table)
        if plays:
            self.playing.append(table)
            for page in table.pages:
                self._run(table.play(page))
        return table

    async def sees_play_go_on(self):
        """Every table makes moves, and each of its pages hears of one without asking."""
        await until(lambda: all(page.is_open for page in self.pages), "every page to be back")
        moves = {table: table.moves for table in self.playing}
        heard = {page: page.counts["broadcasts"] for table in moves for page in table.pages}
        await until(lambda: all(table.moves >= moves[table] + 2 for table in moves), "moves")
        await until(
            lambda: all(page.counts["broadcasts"] > heard[page] for page in heard), "broadcasts"
        )

    def _run(self, work):
        self.tasks.append(self._group.create_task(work))


@asynccontextmanager
async def open_hall():
    async with asyncio.timeout(600), asyncio.TaskGroup() as group:
        hall = Hall(group)
        yield hall
        for task in hall.tasks:
            task.cancel()


def _choose(view):
    rules = GAMES[view["game"]]
    play = msgspec.convert(view["round"]["play"], _view_type(view["game"]))
    return msgspec.to_builtins(choose_move(rules, play, view["you"], "medium", random.Random()))


@cache
def _view_type(game):
    rules = GAMES[game]
    return type(rules.view(rules.deal(bytes(SEED_BYTES), 2, 0), 0))
