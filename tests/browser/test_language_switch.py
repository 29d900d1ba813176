from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import PHONE, sit_down
from tests.support.positions import table, tiles


async def test_switching_in_mid_turn_keeps_the_draft(server, ana, ben):
    position = {"hands": table("R10 R11 R12 B2 | G1 G2"), "pool": tiles("Y1 Y2")}
    await sit_down(server, [ana, ben], position)
    await ana.lay_out("R10", "R11", "R12")
    await expect(ana["#slots .tile"]).to_have_count(1)
    draft = await ana.melds()
    await ana.press("Menu", "Preferences")
    await ana.page.get_by_label("Language").select_option("de")
    await ana.press("Switch")
    await expect(ana["html"]).to_have_attribute("lang", "de")
    await expect(ana["#slots .tile"]).to_have_count(1)
    assert await ana.melds() == draft
    await expect(ana['select[name="language"]']).to_have_value("de")
    await expect(ben["html"]).to_have_attribute("lang", "en")


async def test_the_switch_needs_only_a_keyboard(server, person, ana):
    plain = await person(PHONE, java_script_enabled=False)
    await plain.page.goto(f"{server.url}/account/sign-in/")
    await plain["footer a"].press("Enter")
    await plain.button("Polski").press("Enter")
    await expect(plain["html"]).to_have_attribute("lang", "pl")
    assert plain.page.url == f"{server.url}/account/sign-in/"

    await ana.page.goto(f"{server.url}/language/")
    await audit(ana)
