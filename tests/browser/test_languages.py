"""Two languages at one table, and pages that fit a phone in long words and in other scripts."""

from functools import cache

import pytest
from django.utils.translation.trans_real import DjangoTranslation
from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE, deal_to_guests, open_table, sit_down, store_position
from tests.support.clipping import clipped
from tests.support.positions import table, tiles

POSITION = {
    "hands": [tiles("G1 Y5"), tiles("R3 B10 B11 B12")],
    "table": table("R4 R5 R6"),
    "pool": tiles("Y1 Y2"),
}
FROM_THE_LEFT = """(tiles) => tiles
    .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
    .map((tile) => tile.dataset.face).join(" ")"""
PATHS = ("/", "/how-to-play/rumbaroo/", "/leaderboard/", "/account/sign-up/")


@cache
def catalogue(language):
    return DjangoTranslation(language, domain="djangojs")


def words(language, english, **values):
    translated = catalogue(language).gettext(english)
    assert translated != english
    return translated % values


def isolated(name):
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


async def left_edge(locator):
    return (await locator.bounding_box())["x"]


async def test_a_dutch_and_a_hebrew_player_finish_a_round(server, person):
    ana, ben = await person(locale="nl-NL"), await person(PHONE, locale="he-IL")
    await sit_down(server, [ana, ben], POSITION, target=200)
    await ana.sees(words("nl", "Your turn"), "#whose-turn")
    await ben.sees(words("he", "%(name)s’s turn", name=isolated("Ana")), "#whose-turn")
    assert await left_edge(ana["#draw"]) < await left_edge(ana["#confirm"])
    assert await left_edge(ben["#draw"]) > await left_edge(ben["#confirm"])
    await ana.tap(ana["#draw"])
    await ben.sees(words("he", "Your turn"), "#whose-turn")

    assert await ben['#slots [data-face^="B"]'].evaluate_all(FROM_THE_LEFT) == "B10 B11 B12"
    await ben.held("B11").focus()
    await ben.page.keyboard.press("ArrowRight")
    await expect(ben.held("B12")).to_be_focused()
    await ben.drag(ben.held("R3"), ben.laid("R4"))
    assert await ben["#melds .tile"].evaluate_all(FROM_THE_LEFT) == "R3 R4 R5 R6"
    await ben.lay_out("B10", "B11", "B12")
    await ben.tap(ben["#confirm"])

    await ben.sees(words("he", "You win round %(number)s!", number=1), "#panel")
    won = words("nl", "%(name)s wins round %(number)s", name=isolated("Ben"), number=1)
    await ana.sees(won, "#panel")
    assert await ana.table() == await ben.table() == "R3 R4 R5 R6 | B10 B11 B12"

    # In a replay time runs the way that the page is read.
    replay = ben.page.get_by_role("link", name=words("he", "Replay and review"))
    await ben.page.goto(server.url + await replay.get_attribute("href"))
    await expect(ben["#melds .tile"]).to_have_count(3)
    await ben.page.keyboard.press("ArrowLeft")
    await expect(ben["#scrub"]).to_have_value("1")
    assert await ben["#melds .tile"].evaluate_all(FROM_THE_LEFT) == "R4 R5 R6"


@pytest.mark.parametrize("language", ["de", "ko", "he"])
async def test_the_pages_and_the_table_fit_a_phone_and_pass_axe(server, person, language):
    ana = await person(PHONE, locale=language)

    async def check():
        await expect(ana["html"]).to_have_attribute("lang", language)
        await audit(ana)
        assert await clipped(ana) == [], ana.page.url

    for path in PATHS:
        await ana.page.goto(server.url + path)
        await check()
    room, guests = await deal_to_guests(server, 2, "big-red", hints=True)
    store_position(server, {**POSITION, "pile": ["G5"]})
    await open_table(server, room, [ana], guests[:1])
    await ana.sees(words(language, "Your turn"), "#whose-turn")
    await check()
    await ana.tap(ana['[data-opens="menu"]'])
    await check()
