"""The pages round the table: in every theme, on a phone, and with the site's menu."""

import pytest
from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE

FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
UNFOLD = "for (const fold of document.querySelectorAll('details')) fold.open = true"
PATHS = ("/", "/history/", "/leaderboard/", "/account/sign-in/", "/how-to-play/tile-rummy/")


async def check(someone, contrast, felt):
    await someone.page.evaluate(UNFOLD)
    await someone.page.evaluate(
        "(look) => { Object.assign(document.documentElement.dataset, look) }",
        {"contrast": contrast, "felt": felt},
    )
    await audit(someone)
    assert await someone.page.evaluate(FITS), someone.page.url


@pytest.mark.parametrize(
    ("scheme", "contrast", "felt"),
    [("light", "high", "blue"), ("dark", "normal", "green"), ("dark", "high", "red")],
)
async def test_the_pages_pass_axe_in_the_other_themes(server, person, scheme, contrast, felt):
    host, friend = [await person(PHONE, color_scheme=scheme) for _ in range(2)]
    for path in PATHS:
        await friend.page.goto(server.url + path)
        await check(friend, contrast, felt)
    link = await host.open_room(server, "Rumbaroo")
    await host.tap(host.button("Add a rival").first)
    await expect(host["#players .face"]).to_have_count(2)
    await friend.page.goto(link)
    await check(friend, contrast, felt)
    await friend.take_a_seat("W" * 24)
    await host.sees("WWW", "#players")
    for someone in (host, friend):
        await check(someone, contrast, felt)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (844, 390)])
async def test_a_newcomer_has_play_now_in_sight(server, person, width, height):
    ana = await person({**PHONE, "viewport": {"width": width, "height": height}})
    await ana.page.goto(server.url)
    await expect(ana.button("Play now").first).to_be_in_viewport(ratio=1)


async def test_rumbaroos_card_has_its_line_and_names_each_level(server, ana):
    card = '[data-family="rumbaroo"]'
    await ana.page.goto(server.url)
    await ana.sees("Match it. Meld it. Rumbaroo!", card)
    await ana.sees("Joey (Easy)", f"{card} summary")
    await ana.tap(ana[f"{card} summary"], ana.page.get_by_label("Big Red"))
    await ana.sees("Big Red (Pro)", f"{card} summary")
    await ana.tap(ana[card].get_by_text("Play with friends"))
    await expect(ana["#lobby"].get_by_label("Big Red")).to_be_checked()


async def test_the_site_menu_opens_and_shuts(server, ana):
    await ana.page.goto(server.url)
    links = ana["#site-links"]
    await expect(links).to_be_hidden()
    await ana.press("More pages")
    await expect(links).to_be_visible()
    await ana.page.keyboard.press("Escape")
    await expect(links).to_be_hidden()
    await expect(ana.button("More pages")).to_be_focused()
    await ana.press("More pages")
    await ana.tap(ana["#title-tile-rummy"])
    await expect(links).to_be_hidden()
