"""Sitting down to a given position of Big Red in real browsers, and the moves that tests share."""

from playwright.async_api import expect

from tests.support.browser import sit_down
from tests.support.positions import table, tiles

SIDEWAYS = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}


async def deal(server, people, hands, melds="", pool="G9 G10 G11 G12 G13 B9 B10", **given):
    position = {"hands": table(hands), "table": table(melds), "pool": tiles(pool)}
    await sit_down(server, people, {"pile": ["R5"], **position, **given}, "big-red")


async def discard(player, face):
    await player.tap(player.held(face), player["#pile"])


async def holds(player, text):
    await expect(player["#slots .tile"]).to_have_count(len(tiles(text)))
    for face in tiles(text):
        await expect(player.held(face)).to_be_visible()
