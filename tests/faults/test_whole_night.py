"""A whole club night over real sockets, with a latecomer, a no-show and a crash."""

import asyncio
import csv
import io
import json
import random
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from uuid import UUID, uuid4

import msgspec
import psycopg
import pytest

from games.engine.catalogue import GAMES
from tests.faults.page import Page
from tests.faults.stack import start
from tests.faults.tables import until
from tests.support.members import PASSWORD
from tests.support.positions import build_state
from tests.support.servers import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

NAMES = "Ana Ben Cy Dee Eve Fay Gus Hal Ivy Jo Kit Lou Max".split()  # noqa: SIM905
NO_SHOW, LATECOMER = "Ned", "Oz"
FORM = {
    "name": "Thursday",
    "game": "tile-rummy",
    "table_size": "4",
    "stage_count": "3",
    "seating": '"swiss"',
    "turn_seconds": "180",
    "length": "[null, null]",
    "has_final": "on",
    "same_deals": "on",
}
SEATS = """
    SELECT room.code, player.own_name FROM lobby_player player
    JOIN lobby_room room ON room.id = player.room_id
    JOIN lobby_eventtable at_table ON at_table.room_id = room.id
    WHERE at_table.state = 'playing' ORDER BY player.id
"""
RULES = {"scoring": "plus-minus"}
RUN = ["R11", "R12", "R13"]
DRAWN = 2


class Club:
    """Its people use the pages' own forms. It keeps the score on paper, from the tiles it gives."""

    def __init__(self, server, group):
        self.server, self.group = server, group
        self.organiser, self.visitors, self.sockets = Visitor(server), {}, []
        self.wins, self.points, self.chance = Counter(), Counter(), random.Random(19)

    def sql(self, query, *values):
        if url := self.server.env.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            file = self.server.data_dir / "meldhall.sqlite3"
            connection = sqlite3.connect(file, timeout=30, isolation_level=None)
            query = query.replace("%s", "?")
        with closing(connection):
            return connection.execute(query, values).fetchall()

    def create(self):
        organiser, new = self.organiser, "/events/new/?game=tile-rummy"
        organiser.get("/account/sign-up/")
        sign_up = {"username": "Olive", "password1": PASSWORD, "password2": PASSWORD}
        assert organiser.post("/account/sign-up/", **sign_up).status == 302
        organiser.get(new)
        rules = {
            f"rules.{rule.name}": json.dumps(RULES.get(rule.name, rule.standard))
            for rule in GAMES["tile-rummy"].house_rules
        }
        made = organiser.post(new, **FORM, **rules, form_key=str(uuid4()))
        assert made.status == 302, made.body
        self.path = made.headers["Location"]
        desk = organiser.get(self.path).body.decode()
        self.desk = re.search(r'id="commands"[^>]* action="([^"]+)"', desk)[1]

    def join(self, name):
        self.visitors[name] = Visitor(self.server)
        self.visitors[name].join(self.path, name)

    async def command(self, **fields):
        reply = await asyncio.to_thread(self.organiser.post, self.desk, **fields)
        assert reply.status == 302, reply.body

    def entrant(self, name):
        return self.sql("SELECT id FROM lobby_entrant WHERE own_name = %s", name)[0][0]

    async def start(self, number):
        """Pressed twice at once. Returns each table's pages by name, in playing order."""
        await asyncio.gather(self.command(start=number), self.command(start=number))
        tables = defaultdict(dict)
        for code, name in self.sql(SEATS):
            tables[code][name] = Page(self.visitors[name], f"/r/{code}/")
        pages = [page for one in tables.values() for name, page in one.items() if name != NO_SHOW]
        self.sockets = [self.group.create_task(page.stay_connected()) for page in pages]
        await until(lambda: all(page.match for page in pages), "everyone to sit down")
        return list(tables.values())

    async def bring_to_last_move(self, table):
        """The first seat draws, and the second can then go out. Returns what each will score."""
        pages = list(table.values())
        racks = self.chance.sample(range(1, 14), len(pages))
        hands = [RUN if seat == 1 else [f"B{rack}"] for seat, rack in enumerate(racks)]
        state = build_state("tile-rummy", {"hands": hands, "pool": [f"Y{DRAWN}", "Y9"]}, RULES)
        text = msgspec.json.encode(state).decode()
        self.sql(
            "UPDATE games_round SET state = %s, dealt = %s WHERE match_id = %s RETURNING id",
            *(text, text, UUID(pages[0].match["id"]).hex),
        )
        assert (await pages[0].move({"do": "draw"}))["type"] == "ack"
        await until(lambda: pages[1].match["round"]["waiting"] == [1], "the second seat's turn")
        racks[0], racks[1] = racks[0] + DRAWN, 0
        return dict(zip(table, (-rack or sum(racks) for rack in racks), strict=True))

    async def play_out(self, tables):
        """Their last moves are sent in the same instant."""
        sheets = [await self.bring_to_last_move(table) for table in tables]
        winners = [list(table.values())[1] for table in tables]
        answers = await asyncio.gather(
            *(one.move({"do": "lay", "table": [RUN]}) for one in winners)
        )
        assert {answer["type"] for answer in answers} == {"ack"}
        return sheets

    def write_down(self, sheets):
        for sheet in sheets:
            came = {name: points for name, points in sheet.items() if name != NO_SHOW}
            best = [name for name in came if came[name] == max(came.values())]
            self.points.update(sheet)
            self.wins.update(name for name in best if len(best) == 1 or came[name] > 0)

    async def end_stage(self):
        still_going = "SELECT id FROM lobby_stage WHERE ended_at IS NULL"
        await until(lambda: not self.sql(still_going), "the stage to end")
        for socket in self.sockets:
            socket.cancel()

    def merit(self, name):
        return self.wins[name], self.points[name]


async def first_stage_with_a_no_show(club):
    tables = await club.start(1)
    (stuck,) = [table for table in tables if NO_SHOW in table]
    await asyncio.to_thread(club.join, LATECOMER)
    club.write_down(await club.play_out([table for table in tables if table is not stuck]))
    await club.command(call_time=1)
    page = next(page for name, page in stuck.items() if name != NO_SHOW)
    await until(lambda: page.match["ending"] == "time", "time to be called")
    sheet = dict(zip(stuck, (seat["score"] for seat in page.match["seats"]), strict=True))
    club.write_down([sheet | {NO_SHOW: min(0, *sheet.values())}])
    await club.end_stage()
    await club.command(withdraw=club.entrant(NO_SHOW))
    await club.command(admit=club.entrant(LATECOMER))


async def second_stage_with_a_crash(club):
    tables = await club.start(2)
    assert sorted(name for table in tables for name in table) == [*NAMES, LATECOMER]
    club.write_down(await club.play_out(tables[:2]))
    club.server.crash()
    await start(club.server)
    pages = [page for table in tables[2:] for page in table.values()]
    await until(lambda: all(page.counts["drops"] and page.is_open for page in pages), "a return")
    club.write_down(await club.play_out(tables[2:]))
    await club.end_stage()


@pytest.mark.parametrize("stack", ["embedded", "full"])
async def test_the_standings_equal_a_score_kept_on_paper(tmp_path, request, stack):
    env = request.getfixturevalue("full_stack_env") if stack == "full" else None
    with Server(tmp_path, env=env) as server:
        async with asyncio.timeout(400), asyncio.TaskGroup() as group:
            club = Club(server, group)
            club.create()
            for name in [*NAMES, NO_SHOW]:
                club.join(name)
            await first_stage_with_a_no_show(club)
            await second_stage_with_a_crash(club)
            club.write_down(await club.play_out(await club.start(3)))
            await club.end_stage()
            (final,) = await club.play_out(await club.start(4))
            await club.end_stage()
        sheet = club.organiser.get(f"{club.path}standings.csv").body.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(sheet)))
        assert club.sql("SELECT id FROM lobby_event WHERE finished_at IS NOT NULL")

    shown = {row["Name"]: (int(row["Wins"]), int(row["Points"])) for row in rows}
    assert shown == {name: club.merit(name) for name in [*NAMES, NO_SHOW, LATECOMER]}
    order = [row["Name"] for row in rows]
    assert [final[name] for name in order[:4]] == sorted(final.values(), reverse=True)
    rest = [club.merit(name) for name in order[4:]]
    assert rest == sorted(rest, reverse=True)
    assert min(map(club.merit, final)) >= rest[0]
