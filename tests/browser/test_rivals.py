from playwright.async_api import expect

from tests.support.browser import set_position, sit_down
from tests.support.positions import table, tiles

POSITION = {
    "hands": [tiles("R6 R9 B1"), tiles("G1 Y5 B9")],
    "table": table("R4 R5 R6 R7 R8"),
    "pool": tiles("Y1 Y3 G13"),
}


async def play_now(server, player):
    await player.page.goto(server.url)
    card = player['[data-family="tile-rummy"]']
    await player.tap(card.locator("summary"), card.get_by_label("1", exact=True))
    await player.tap(card.get_by_role("button", name="Play now"))
    await expect(player["#slots .tile"]).to_have_count(14)


async def test_a_hint_comes_in_steps_and_a_rival_answers(server, ana):
    await play_now(server, ana)
    await ana.has_the_turn()
    await set_position(server, POSITION, ana)
    await ana.press("Hint")
    await ana.sees("2 tiles can go down", "#hint-card")
    await expect(ana["#slots .is-hinted"]).to_have_text(["6", "9"])
    await ana.press(*["Next"] * 4, "Confirm")
    await ana.sees("drew a tile", "#news")
    await ana.has_the_turn()
    assert await ana.rack() == ["B1"]
    await expect(ana["#clock"]).to_be_hidden()
    await ana.press("Menu")
    await ana.tap(ana.page.get_by_role("link", name="Home page"))
    await ana.sees("1 rival · Medium · to 100")
    await ana.tap(ana.page.get_by_role("link", name="Resume"))
    await ana.has_the_turn()


async def test_a_late_friend_takes_a_rivals_seat_and_they_agree_to_finish(server, ana, ben):
    link = await ana.open_room(server)
    await ana.tap(ana.button("Add a rival").first)
    await ana.press("Start the match")
    await expect(ana["#table"]).to_be_visible()
    await ben.page.goto(link)
    await ben["#name"].fill("Ben")
    await ben.press("Ask for Pip’s seat")
    await ana.press("Let them in")
    await ana.sees("Ben", "#seats")
    await expect(ana["#hint"]).to_be_hidden()
    await ben.press("Menu", "Finish early", "Finish")
    await ana.press("Finish")
    await ben.sees("finished early", "#panel")


async def test_friends_see_a_hint_and_a_stand_in(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION, hints=True)
    await ana.press("Hint")
    await ben.sees("took a hint", "#news")
    await ana.press("Menu", "Leave the match", "Leave")
    await ben.sees("stand-in", '[data-seat="0"]')
    await ben.has_the_turn()
