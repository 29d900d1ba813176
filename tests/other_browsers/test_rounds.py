"""A round of each game against a rival, in each browser that is not Chromium."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.other_browsers.player import Player, held
from tests.support.positions import table, tiles
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.browser

POOL = tiles("Y13 B13 Y9 B11 G13 Y7")


def deal(server, ana, game, position):
    visitor = Visitor(server)
    room = visitor.open_room(game)
    commands = {
        "seat_rival": {"strength": "easy"},
        "configure": {"target": None, "turn_seconds": None},
        "start": {},
    }

    async def start():
        async with visitor.socket(room) as socket:
            for kind, fields in commands.items():
                await socket.send(json.dumps({"type": kind, "id": kind, **fields}))
                await next_message(socket, "ack")

    with ThreadPoolExecutor() as pool:  # Playwright may have a loop of its own in this thread.
        pool.submit(asyncio.run, start()).result()
    ana.sit_down(server, visitor, room, {"pool": POOL, **position})
    ana.sees("Your turn", "#whose-turn")
    assert not ana.all("#old-browser")


def wait_for_the_rival(ana):
    """It has nothing to play, and so draws."""
    drawn = len(POOL) - 1
    ana.until(lambda: str(drawn) in ana.all("#pool")[0].get_attribute("textContent"), "its draw")
    ana.sees("Your turn", "#whose-turn")


def play_tile_rummy(server, ana):
    position = {"hands": table("R10 R11 R12 G4 | B1 Y2"), "table": table("G5 G6 G7")}
    deal(server, ana, "tile-rummy", {**position, "opened": [False, True]})
    ana.click(held("R10"), held("R11"), held("R12"), "#new-meld", "#confirm")
    wait_for_the_rival(ana)
    ana.drag(held("G4"), '#melds [data-face="G5"]')
    ana.counts("#melds .tile", 7)
    ana.click("#confirm")


def play_rumbaroo(server, ana):
    deal(server, ana, "big-red", {"hands": table("G5 R1 R2 R3 | B1 Y2"), "pile": ["R5"]})
    ana.drag(held("G5"), "#pile")
    wait_for_the_rival(ana)
    ana.click(held("R1"), held("R2"), held("R3"), "#new-meld", "#confirm")


def test_a_round_of_each_game_is_won_with_clicks_and_a_drag(server, driver):
    """As one test, because starting the browser takes longer than a round."""
    ana = Player(driver)
    for play in (play_tile_rummy, play_rumbaroo):
        play(server, ana)
        ana.sees("You win", "#panel")
        assert ana.problems == []
