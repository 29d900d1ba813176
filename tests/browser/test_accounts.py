from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import Person, sit_down
from tests.support.members import PASSWORD, sign_in, sign_up
from tests.support.positions import tiles

POSITION = {"hands": [tiles("R9 R10 R11 B1 B5"), tiles("G1 G2 G3")], "pool": tiles("Y1 Y2 Y3")}


async def test_a_guest_in_mid_turn_signs_in_and_keeps_seat_and_rack(server, person, ana, ben):
    await sign_up(await person(), "Nana Joy", server)
    await sit_down(server, [ana, ben], POSITION)
    await ana.lay_out("R9", "R10", "R11")
    await ana.page.evaluate("window.neverReloaded = true")
    other_tab = Person(await ana.page.context.new_page(), touch=True)
    async with ana.page.expect_websocket():
        await sign_in(other_tab, "  nana JOY ", server)
    await ben.sees("Nana Joy", "#whose-turn")
    await ana.page.bring_to_front()
    assert (await ana.rack(), await ana.table()) == (["B1", "B5"], "R9 R10 R11")
    await ana.press("Confirm")
    await ben.has_the_turn()
    assert await ben.table() == "R9 R10 R11"
    assert await ana.page.evaluate("window.neverReloaded")


async def test_the_account_pages_fit_a_phone_and_pass_axe(server, ana):
    async def check(*paths):
        for path in paths:
            await ana.page.goto(server.url + path)
            await audit(ana)
            assert await ana.page.evaluate("document.documentElement.scrollWidth") == 360, path

    await check("/account/reset/", "/account/reset/1-old/", "/account/sign-up/", "/")
    await ana.press("More pages")
    await audit(ana)
    await ana.tap(ana.page.get_by_role("link", name="Sign in", exact=True))
    await ana["#id_login"].fill("Nobody")
    await ana["#id_password"].fill(PASSWORD)
    await ana.press("Sign in")
    await ana.sees("do not go together")
    await audit(ana)
    await sign_up(ana, "W" * 24, server)
    await check("/account/", "/account/e-mail/", "/account/password/", "/account/delete/")
    await ana["#id_password"].fill(PASSWORD)
    await ana.press("Delete my account")
    await expect(ana[".site-messages"]).to_have_text("Your account is deleted.")
