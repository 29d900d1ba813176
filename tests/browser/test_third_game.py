"""A game that only the tests know needs one registration, and no other change."""

import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.members import sign_up
from tests.support.servers import Server


class SiteWithTheGame(Server):
    def command(self):
        return [sys.executable, "-m", "tests.third_game.serve", "--port", str(self.port)]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    env = {"PYTHONPATH": str(Path(__file__).parents[2])}
    with SiteWithTheGame(tmp_path_factory.mktemp("third-game"), env=env) as running:
        yield running
    assert "Traceback" not in running.output()


async def follow(person, name):
    await person.tap(person.page.get_by_role("link", name=name).first)


async def test_it_is_offered_played_against_a_rival_listed_and_replayed(site, ana):
    await ana.page.goto(site.url)
    await follow(ana, "How to play Last Draw")
    await ana.sees("The lowest hand wins.")
    await ana.page.goto(site.url)
    card = ana['[data-family="last-draw"]']
    await expect(card.locator('[name="rivals"] + span')).to_have_text(["1", "2"])
    await ana.tap(card.locator("summary"), card.get_by_label("1", exact=True))
    await ana.tap(card.get_by_role("button", name="Play now"))
    await ana.sees("Low is good.", "#motto")
    for held in (1, 2):
        await expect(ana["#slots .tile"]).to_have_count(held)
        await ana.has_the_turn()
        await ana.sees("Draw and hope", "#prompt")
        await ana.press("Draw")
    await expect(ana["#panel"]).to_be_visible()

    await ana.page.goto(site.url)
    await sign_up(ana, "Ana Again")
    await ana.page.goto(site.url + "/history/?game=last-draw")
    await expect(ana['main a[href^="/matches/"]']).to_have_count(1)
    await ana.tap(ana['main a[href^="/matches/"]'])
    await ana.sees("Last Draw", "main")
    await follow(ana, "Replay")
    await expect(ana["#slots .tile"]).to_have_count(1)
    await ana.press("Next", "Next", "Next", "Next")
    await expect(ana["#slots .tile"]).to_have_count(3)
    await ana.press("Review")
    await follow(ana, "Check this deal")
    await ana.sees("This deal checks out", "#verdict")


async def test_its_lobby_has_its_own_number_of_seats(site, ben):
    await ben.open_room(site, "Last Draw")
    await expect(ben.button("Start the match")).to_be_disabled()
    for empty in (2, 1):
        await expect(ben[".player-empty"]).to_have_count(empty)
        await ben.tap(ben.button("Add a rival").first)
    await expect(ben[".player-empty"]).to_have_count(0)
    await ben.press("Start the match")
    await expect(ben["#seats [data-seat]"]).to_have_count(3)
