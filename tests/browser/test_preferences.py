from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import DESKTOP, sit_down
from tests.support.members import sign_up
from tests.support.positions import table, tiles

POSITION = {"hands": table("R9 B2 R1 B8 | G1 G2"), "pool": tiles("Y1 Y2")}
PICKED = {
    "face": "wombat",
    "felt": "blue",
    "tile_size": "largest",
    "colours": "boxed",
    "sort": "number",
    "rival_speed": "fast",
}
SWITCHED = {"contrast": True, "motion": True, "sound": False, "vibration": False}
STYLE = {
    "tile-size": "largest",
    "contrast": "high",
    "colours": "boxed",
    "felt": "blue",
    "motion": "reduced",
}


def field(someone, name, value=None):
    which = "" if value is None else f'[value="{value}"]'
    return someone[f'#preferences-form [name="{name}"]{which}']


async def open_at_the_table(someone):
    await someone.press("Menu", "Preferences")


async def is_saved(someone):
    await expect(someone["#preferences-status"]).to_have_attribute("data-state", "saved")


async def has_them_all(someone):
    for name, value in STYLE.items():
        await expect(someone["html"]).to_have_attribute(f"data-{name}", value)
    for name, value in PICKED.items():
        await expect(field(someone, name, value)).to_be_checked()
    for name, is_on in SWITCHED.items():
        await expect(field(someone, name)).to_be_checked(checked=is_on)
    await expect(someone["#slots .tile"]).to_have_count(4)
    assert await someone.rack() == ["R1", "B2", "B8", "R9"]


async def test_each_applies_at_once_and_holds_after_a_reload_and_on_another_device(
    server, person, ana, ben
):
    await sit_down(server, [ana, ben], POSITION)
    await open_at_the_table(ana)
    for name, value in PICKED.items():
        await ana.tap(field(ana, name, value))
    for name in SWITCHED:
        await ana.tap(field(ana, name))
    await has_them_all(ana)
    await expect(ben['.seat[data-seat="0"] .face[src*="wombat"]']).to_be_visible()
    await expect(ben["html"]).to_have_attribute("data-felt", "green")
    await is_saved(ana)
    await audit(ana)

    await ana.page.reload()
    await has_them_all(ana)

    link = await ana.get_device_link()
    laptop = await person(DESKTOP)
    await laptop.page.goto(server.url + link[link.index("/continue/") :])
    await laptop.tap(laptop["main form .primary"])
    await has_them_all(laptop)


async def test_the_account_page_has_them_and_other_tabs_follow(server, ben):
    await sign_up(ben, "Prue", server)
    other_tab = await ben.page.context.new_page()
    await other_tab.goto(f"{server.url}/account/")
    await ben.page.goto(f"{server.url}/account/")
    await ben.press("Preferences")
    await ben.tap(field(ben, "face", "emu"), field(ben, "felt", "red"))
    await expect(ben['#own-face [src*="emu"]']).to_be_attached()
    await expect(other_tab.locator("html")).to_have_attribute("data-felt", "red")


async def test_a_choice_made_while_the_site_is_out_of_reach_is_saved_later(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ben.page.clock.install()
    await ben.page.evaluate("() => { window.real = fetch; fetch = () => Promise.reject(); }")
    await open_at_the_table(ben)
    await ben.tap(field(ben, "felt", "slate"))
    await ben.sees("Not saved yet", "#preferences-status")
    await ben.page.evaluate("() => { fetch = real; }")
    await ben.page.clock.fast_forward(5000)
    await is_saved(ben)
    await ben.page.reload()
    await expect(ben["html"]).to_have_attribute("data-felt", "slate")


async def test_sound_that_the_first_release_muted_stays_off_until_it_is_turned_on(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ben.page.evaluate("localStorage.setItem('meldhall:muted', 'true')")
    await ben.page.reload()
    await is_saved(ben)
    await ben.page.reload()
    await open_at_the_table(ben)
    await expect(field(ben, "sound")).not_to_be_checked()
    await ben.tap(field(ben, "sound"))
    await is_saved(ben)
    await ben.page.reload()
    await expect(ben["#table"]).to_be_visible()
    await expect(field(ben, "sound")).to_be_checked()
