"""A match by the day outlasts restarts, with its players connected only to move."""

import json
import random
from itertools import count

import msgspec
import pytest

from games.engine.catalogue import GAMES
from games.engine.rivals import choose_move
from tests.support.browser import deal_to_guests, query
from tests.support.mail_server import mail_server  # noqa: F401
from tests.support.moved_clock.serve import ServerAhead
from tests.support.processes import wait_until
from tests.support.visitor import next_message

pytestmark = [pytest.mark.slow, pytest.mark.embedded, pytest.mark.longest]

HOUR, DAY = 3600, 86400
BEN = 1
MISSED_TURNS, RESTART_AT = (2, 5, 6), 5
BEN_WANTS_MAIL = """
from accounts.models import User
from tests.support.mail_server import want_mail

User.objects.filter(display_name="Ben").update(is_guest=False)
want_mail(*User.objects.filter(display_name="Ben"))
"""


async def take_turn(visitor, room, *, in_earnest):
    """Connect, move until it is someone else's turn, and go. Returns the last view."""
    async with visitor.socket(room) as socket:
        view = await next_message(socket, "match")
        game, seat = GAMES[view["game"]], view["you"]
        while seat in view["round"]["waiting"]:
            now = view["round"]
            if in_earnest:
                seen = msgspec.convert(now["play"], game.view_type)
                move = msgspec.to_builtins(
                    choose_move(game, seen, seat, "greedy", random.Random(0))
                )
            else:
                move = {"do": "draw" if "draw" in now["play"]["choices"] else "keep"}
            turn = {"match": view["id"], "round": now["number"], "turn": now["turn"]}
            version = view["version"]
            await socket.send(
                json.dumps({"type": "move", "id": str(version), "move": move, **turn})
            )
            view = await next_message(
                socket, "match", lambda new, log=now["log"]: new["round"]["log"] != log
            )
    return view


def timeouts(server):
    return query(server, "SELECT count(*) FROM games_move WHERE seat IS NULL")[0][0]


@pytest.mark.parametrize("game", ["tile-rummy", "big-red"])
async def test_a_two_week_match_is_played_out_and_each_missed_turn_is_warned_of_once(
    game, request, tmp_path
):
    smtp = request.getfixturevalue("mail_server")

    def reminders():
        return sum("running out" in subject for subject in smtp.subjects())

    with ServerAhead(tmp_path, {"EMAIL_URL": smtp.url}) as server:
        room, people = await deal_to_guests(server, 2, game, turn_seconds=DAY, target=None)
        server.shell(BEN_WANTS_MAIL)
        view, bens_turns, missed = await take_turn(people[0], room, in_earnest=False), count(1), 0
        while view["status"] == "playing":
            seat, in_earnest = view["round"]["waiting"][0], server.ahead >= 14 * DAY
            if seat == BEN and (turn := next(bens_turns)) in MISSED_TURNS:
                missed += 1
                server.leap(21 * HOUR)
                wait_until(lambda due=missed: reminders() == due, "the reminder")
                if turn == RESTART_AT:
                    server.stop()
                    server.start()
                server.leap(3 * HOUR)
                wait_until(lambda due=missed: timeouts(server) == due, "the automatic draw")
                if turn == RESTART_AT:
                    server.crash()
                    server.start()
                seat = 0
            if not in_earnest:
                server.leap(12 * HOUR)
            view = await take_turn(people[seat], room, in_earnest=in_earnest)
        stand_in_moves = query(server, "SELECT id FROM games_move WHERE by_rival")

    assert (view["status"], view["ending"], stand_in_moves) == ("finished", "single_round", [])
    assert server.ahead >= 14 * DAY
    assert reminders() == timeouts(server) == len(MISSED_TURNS)
    assert "Traceback" not in server.output()
