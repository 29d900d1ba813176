from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE, sit_down
from tests.support.positions import table

HOSTILE = "<img src=x onerror=alert(1)> \u202eolleh x" + "\u0316" * 500
POSITION = {"hands": table("R4 | G1 G2"), "table": table("R1 R2 R3"), "pool": ["Y1"]}


async def say(person, text):
    await person["#say-text"].fill(text)
    await person.press("Send")


async def test_a_listed_room_appears_live_and_its_chat_is_only_text(server, ana, ben):
    await ben.page.goto(server.url)
    link = await ana.open_room(server)
    await ana.tap(ana["#open-settings"], ana.page.get_by_label("Listed for anyone"))
    await ben.tap(ben[f'#open-rooms a[href$="{link[-12:]}"]'])
    await ben.press("Take a seat")
    await say(ben, HOSTILE)
    await ana.sees("<img src=x onerror=alert(1)> olleh", "#messages")
    assert await ana.page.evaluate("document.documentElement.scrollWidth") == 360
    await ana.press("People")
    await audit(ana)
    await ana.press("Mute", "Close")
    await expect(ana["#messages li"]).to_have_count(0)
    await ben.sees("olleh", "#messages")
    await ana.press("People", "Replace the room’s link", "Replace")
    await expect(ben.page).not_to_have_url(link)
    await ben.sees("olleh", "#messages")


async def test_a_spectator_watches_chats_and_sits_for_the_rematch(server, person, ana, ben):
    link = await sit_down(server, [ana, ben], POSITION, target=None)
    cy = await person(PHONE)
    await cy.page.goto(link)
    await cy.press("Watch")
    await expect(cy["#melds .tile"]).to_have_count(3)
    await expect(cy["#rack"]).to_be_hidden()
    await cy.press("Chat")
    await say(cy, "Good luck")
    await expect(ana["#open-chat[data-unread]"]).to_be_visible()
    await ana.press("Chat")
    await ana.sees("Good luck", "#messages")
    felt, rack, chat = [await ana[part].bounding_box() for part in ("#felt", "#rack", "#chat")]
    assert felt["y"] + felt["height"] <= rack["y"] <= chat["y"] - rack["height"]
    await audit(ana, cy)
    await ana.press("Well played")
    await ben.sees("👏", '[data-seat="0"]')
    await cy.press("Close the chat")

    await ana.drag(ana.held("R4"), ana.laid("R3"))
    await ana.press("Confirm", "Rematch")
    await cy.sees("wins the match")
    await expect(cy["#panel .tile"]).to_have_count(0)
    await ben.sees("Ready for a rematch")
    await cy.press("Take a seat for the rematch")
    await cy.sees("Waiting for")
    await ana.press("Rematch")
    await ben.press("Rematch")
    await expect(cy["#slots .tile"]).to_have_count(14)
