"""A challenge from the results on a phone, accepted from the home page, at each pace."""

from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import sit_down
from tests.support.positions import table, tiles

LAST_TILE = {
    "hands": [tiles("R3"), tiles("G1 Y5")],
    "table": table("R4 R5 R6"),
    "pool": tiles("Y1"),
}


async def test_a_live_challenge_from_the_results_and_one_back_by_the_day(server, ana, ben):
    old_room = await sit_down(server, [ana, ben], LAST_TILE, target=None, turn_seconds=None)
    await ana.tap(ana.held("R3"), ana.laid("R4"))
    await ana.press("Confirm")
    await ana.sees("You win the match!", "#panel")
    await ben.page.goto(server.url)
    await ana.tap(ana.page.get_by_role("link", name="Challenge"))
    await expect(ana.page.get_by_label("No timer")).to_be_checked()
    await expect(ana.button("Send the challenge")).to_be_in_viewport(ratio=1)
    await audit(ana)
    await ana.press("Send the challenge")
    await ana.sees("Waiting for Ben")
    await ben.sees("Ana challenges you", "#challenges")
    await audit(ana, ben)
    await ben.press("Accept")
    for someone in (ana, ben):
        await expect(someone["#slots .tile"]).to_have_count(14)
    assert ana.page.url == ben.page.url != old_room

    await ben.page.goto(f"{server.url}/history/")
    await ben.tap(ben.page.get_by_role("link", name="Challenge Ana"))
    await ben.arrives_at("Send the challenge")
    await ben.page.get_by_label("3 days").check()
    await ben.tap(ben.page.get_by_role("link", name="Rumbaroo"))
    await expect(ben.page.get_by_role("link", name="Rumbaroo")).to_have_attribute(
        "aria-current", "true"
    )
    await ben.press("Send the challenge")
    await ben.sees("Waiting for Ana")
    await ana.page.goto(ben.page.url)
    await ana.sees("3 days a turn")
    await audit(ana)
    await ana.press("Accept")
    for someone in (ana, ben):
        await expect(someone["#table"]).to_be_visible()
