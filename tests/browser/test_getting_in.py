from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE


async def test_a_guest_gets_their_lobby_seat_back_in_another_browser(server, person, ana, ben):
    link, other = await ana.open_room(server), await person(PHONE)
    await ben.join(link, "Mia")
    await other.page.goto(link)
    await other["#name"].fill("Mia")
    await other.press("Take a seat")
    await other.sees("already has that name")
    await ben.page.goto("about:blank")
    await other.sees("Ask for your seat back")
    await expect(other["#name"]).to_have_value("Mia")
    await audit(other)
    await other.press("That’s me")
    await other.sees("Asking the table")
    await ana.press("Let them in")
    await other.sees("Mia", "#players")


async def test_back_after_a_refused_name_is_a_page_of_ours(server, ana, ben):
    await ben.page.goto(await ana.open_room(server))
    await ben["#name"].fill(" ")
    await ben.press("Take a seat")
    await ben.sees("Type a name")
    await ben["#name"].fill("Ben")
    await ben.press("Take a seat")
    await ben.sees("Ben", "#players")
    await ben.page.go_back()
    await expect(ben["main"]).to_be_visible()
