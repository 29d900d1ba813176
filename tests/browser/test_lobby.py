import re

from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE, sit_down
from tests.support.positions import table

NAME = "<img src=x> 🀄 علي"


async def test_a_friend_joins_by_code_and_sees_the_hosts_choices_live(server, ana, ben):
    await ana.open_room(server)
    await expect(ana["#start"]).to_be_disabled()
    code = await ana[".room-code strong"].inner_text()
    await ben.page.goto(server.url)
    await ben["#code"].fill(code.lower().replace("-", " "))
    await ben.press("Join")
    await ben["#name"].fill(NAME)
    await ben.press("Take a seat")
    await ana.sees(NAME, "#players")
    await expect(ana.page.get_by_label("No timer")).to_be_hidden()
    await ana.tap(ana["#open-settings"])
    await ana.tap(ana.page.get_by_label("No timer"), ana.page.get_by_label("500"))
    await ben.sees("First to 500 · No timer", "#open-settings")
    await expect(ben.page.get_by_label("500")).to_be_checked()
    await expect(ben.page.get_by_label("No timer")).to_be_checked()
    await expect(ben.page.get_by_label("200")).to_be_disabled()
    await ana.press("Start the match")
    await ana.sees(NAME, "#seats")
    await expect(ana["#seats img:not(.face)"]).to_have_count(0)


async def test_your_own_face_opens_the_preferences_and_friends_see_the_new_one(server, ana, ben):
    await ben.join(await ana.open_room(server), "Ben")
    face = ben["#players .face"].first
    new = "emu" if "owl" in await face.get_attribute("src") else "owl"
    await ana.press("Your face and preferences")
    await ana.tap(ana[f'#preferences-sheet [name="face"][value="{new}"]'])
    await expect(face).to_have_attribute("src", re.compile(f"/{new}[.]"))


async def test_the_link_is_copied_on_plain_http(server, ben):
    link = await ben.open_room(server)
    assert not await ben.page.evaluate("isSecureContext")
    await ben.press("Copy link", "Rename")
    await ben.page.keyboard.press("ControlOrMeta+V")
    await expect(ben["#new-name"]).to_have_value(link)


async def test_a_removed_player_is_told_and_a_leaving_host_is_replaced(server, person, ana, ben):
    link, cy = await ana.open_room(server), await person()
    await ben.join(link, "Ben")
    await ana.press("Remove")
    await ana.press("Remove and bar")
    await ben.sees("You were removed")
    await cy.join(link, "Cy")
    await ana.press("Leave the room")
    await ana.sees("Pull up a chair")
    await expect(cy["#start"]).to_be_visible()


async def test_the_host_picks_rumbaroos_level(server, ana, ben):
    await ben.join(await ana.open_room(server, "Rumbaroo"), "Ben")
    await expect(ben[".levels strong"]).to_have_text(
        ["Joey Easy", "Wallaby Intermediate", "Big Red Pro"]
    )
    await ana.tap(ana.page.get_by_label("Big Red"))
    await expect(ben.page.get_by_label("Big Red")).to_be_checked()
    await ana.press("Start the match")
    await expect(ben["#pool"]).to_have_text(str(144 - 2 * 12 - 1))


async def test_a_host_lifts_a_bar_sees_the_lock_and_starts_without_the_absent(server, ana, ben):
    link = await ana.open_room(server)
    await ben.join(link, "Ben")
    await ana.press("Remove")
    await audit(ana)
    await ana.press("Remove and bar", "People")
    await ben.arrives_at("You were removed")
    await ana.press("Lift the bar")
    await expect(ana["#bars"]).to_be_hidden()
    await ben.arrives_at("Join a game")
    await ben.take_a_seat("Ben")
    await ana.tap(ana.page.get_by_label("Lock the room to newcomers"))
    await ana.press("Close")
    await ben.sees("This room is locked")
    await ben.page.goto("about:blank")
    await expect(ana["#start"]).to_be_disabled()
    await ana.tap(ana["#players .player-empty button"].first)
    await ana.sees("Away, and so not dealt in")
    await ana.press("Start the match")
    await ana.tap(ana["dialog[open] .primary"])
    await expect(ana["#seats > li"]).to_have_count(2)


async def test_a_new_link_is_shown_and_costs_a_spectator_no_chat(server, person, ana, ben):
    link = await sit_down(server, [ana, ben], {"hands": table("R4 | G1 G2")})
    cy = await person(PHONE)
    await cy.page.goto(link)
    await cy.press("Watch")
    await cy.sees("You are watching")
    await cy.press("Chat")
    await expect(cy["#watching-note"]).to_be_hidden()
    await cy["#say-text"].fill("Half a thou")
    picture = await ana["#invite .share-qr"].get_attribute("src")
    await ana.press("Menu", "People", "Replace the room’s link", "Replace")
    await expect(ana["#invite"]).to_be_visible()
    await expect(ana["#invite .share-qr"]).not_to_have_attribute("src", picture)
    await expect(ana.page).not_to_have_url(link)
    assert (await ana["#invite input"].input_value())[-12:] == ana.page.url[-12:] != link[-12:]
    await expect(cy.page).not_to_have_url(link)
    await expect(cy["#say-text"]).to_have_value("Half a thou")
