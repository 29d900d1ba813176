"""axe-core on every page and state of the table."""

from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE, set_position, sit_down
from tests.support.positions import crowded, table, tiles


async def test_the_pages(server, ana, ben):
    for path in ("/how-to-play/tile-rummy/", "/how-to-play/rumbaroo/", "/offline/", "/"):
        await ana.page.goto(server.url + path)
        await audit(ana)
    await ana.tap(ana["summary"].last)
    await audit(ana)
    link = await ana.open_room(server, "Rumbaroo")
    await ana.tap(ana.button("Add a rival").first)
    await expect(ana["#players .face"]).to_have_count(2)
    await ben.page.goto(link)
    await audit(ana, ben)
    await ana.press("Start the match")
    await expect(ana["#table"]).to_be_visible()
    await ben.arrives_at("This match has started")
    await audit(ben)
    await ben.press("Ask for Pip’s seat")
    await ana.sees("asks for")
    await ben.arrives_at("Asking the table")
    await audit(ana, ben)
    await ana.press("Not now")
    await ben.arrives_at("Nobody agreed")
    await ben.page.goto(await ana.get_device_link())
    await audit(ana, ben)
    for path in ("/join/?code=x", "/nowhere/", "/continue/spent/"):
        await ben.page.goto(server.url + path)
        await audit(ben)
    ben.problems = [problem for problem in ben.problems if "status of 4" not in problem]


async def test_tile_rummys_table(server, ana, ben):
    position = {"hands": table("R9 R10 J | G1"), "table": table("B1 B2 B3"), "pool": ["Y1"]}
    await sit_down(server, [ana, ben], {**position, "opened": [False, True]}, hints=True)
    await ana.lay_out("R9", "R10")
    await ana.tap(ana.held("J"))
    await audit(ana, ben)
    for opener in (ana["#news"], ana.button("Menu"), ana["#draw"]):
        await ana.tap(opener)
        await audit(ana)
        await ana.page.keyboard.press("Escape")
    await ben.page.keyboard.press("?")
    await audit(ben)
    await ben.press("Close", "Menu", "Pause the match")
    await ana.sees("paused the match")
    await audit(ana)
    await ana.press("Resume")
    await ana.tap(ana.laid("R10"))
    await ana.press("Confirm")
    await ben.sees("wins round 1")
    await ana.sees("You win round 1")
    await audit(ana, ben)
    replay = await ben.page.get_by_role("link", name="Replay").get_attribute("href")
    for path in (replay + "deal/", replay):
        await ben.page.goto(server.url + path)
        await audit(ben)
    await ben.press("Review")
    await audit(ben)
    await set_position(server, crowded(), ana)
    await audit(ana)


async def test_rumbaroos_table(server, person, ana, ben):
    hand = tiles("billa R-didge R-swap R-dingo R-pouch Y-dust R-mob B6")
    position = {
        "hands": [hand, ["G1"], ["G2"]],
        "table": table("B5 J B7 B8"),
        "pouches": [None, "J", None],
        "skips": [0, 0, 2],
        "pile": ["R5"],
    }
    await sit_down(server, [ana, ben, await person(PHONE)], position, "big-red", target=None)
    await audit(ana, ben)
    for face in hand[:5]:
        await ana.drag(ana.held(face), ana["#pile"])
        await audit(ana)
        await ana.press("Cancel")
        await ana.tap(ana.held(face))
    await ana.drag(ana.held("R-mob"), ana["#pile"])
    await ben.sees("Pick a tile")
    await audit(ben)
