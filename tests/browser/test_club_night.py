"""A club night from the link to the podium: its organiser on a laptop, a player on a phone."""

from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import set_position
from tests.support.members import sign_up
from tests.support.positions import table, tiles
from tests.support.visitor import Visitor

LAST_TILE = {
    "hands": [tiles("R3"), tiles("G1 Y5")],
    "table": table("R4 R5 R6"),
    "pool": tiles("Y1"),
}
QUICK_SECONDS = """{
    const every = setInterval;
    window.setInterval = (work, ms) => every(work, ms === 1000 ? 100 : ms);
}"""


def link(someone, name):
    return someone.page.get_by_role("link", name=name)


async def agree(someone, name):
    await someone.tap(someone["dialog[open]"].get_by_role("button", name=name))


async def create_night(server, olive):
    await sign_up(olive, "Olive", server)
    await olive.tap(link(olive, "Run a club night"))
    await olive.arrives_at("Create the club night")
    await olive["#name"].fill("Friday tiles")
    await olive.press("Box rules")
    await expect(olive.button("Box rules")).to_have_attribute("aria-pressed", "true")
    await olive['[name="stage_count"][value="1"]'].check()
    await olive.page.get_by_label("No timer").check()
    await olive.page.get_by_label("A final table").check()
    await audit(olive)
    await olive.press("Create the club night")
    await olive.arrives_at("Open for joining")
    return olive.page.url


async def test_from_the_link_to_the_podium(server, ana, ben):
    olive = ben
    night = await create_night(server, olive)
    await olive["#announce-text"].fill("Tea at")
    await ana.page.goto(night)
    await ana["#name"].fill("Ana")
    await ana.press("Join the club night")
    await ana.sees("You are in, Ana")
    origin = f"http://127.0.0.1:{server.port}"
    Visitor(server, origin).join(night.removeprefix(server.url), "Cy")

    # The news arrives while she is typing.
    await olive.sees("2 players are in", "#desk")
    await olive.page.keyboard.type(" nine")
    await olive.page.keyboard.press("Enter")
    await ana.sees("Tea at nine", "#announcement")

    await olive.press("See the seats first")
    starter = olive["#tables ol li"].first
    if "Ana" not in await starter.inner_text():
        await olive["#swap-a"].select_option(label="Ana")
        await olive["#swap-b"].select_option(label="Cy")
        await olive.press("Swap seats")
    await expect(starter).to_contain_text("Ana")
    await ana.sees("You are drawn at table 1")
    await audit(ana, olive)

    await olive.press("Start stage 1")
    await expect(ana["#slots .tile"]).to_have_count(14)
    first_table = ana.page.url
    await set_position(server, LAST_TILE, ana)
    await ana.tap(ana.held("R3"), ana.laid("R4"))
    await ana.press("Confirm")
    await ana.sees("You win the match!", "#panel")
    await expect(ana.button("Rematch")).to_have_count(0)
    await ana.press("Stay here")
    await audit(ana)
    await ana.tap(link(ana, "Back to the club night"))
    await expect(ana["#standings [aria-current] td"].nth(2)).to_have_text("6")

    await ana.page.add_init_script(QUICK_SECONDS)
    await olive.press("Start the final")
    await expect(ana["#slots .tile"]).to_have_count(14)
    assert ana.page.url != first_table
    await olive.press("Call time")
    await agree(olive, "Call time")
    # With no tap, her results lead back to the night.
    await expect(ana["#podium"]).to_be_visible()
    await olive.sees("Finished", "#event-status")
    await olive.tap(olive["#stage-2 summary"], olive["#stage-2 a"])
    await olive.page.get_by_label("Ana").fill("40")
    await olive.page.get_by_label("Cy").fill("-40")
    await olive["#reason"].fill("Finished on paper")
    await audit(olive)
    await olive.press("Save the result")
    await olive.sees("Finished on paper", "#corrections")

    await ana.sees("Ana", '#podium [data-place="1"]')
    await ana.sees("Finished on paper", "#corrections")
    await ana.sees("Your place: 1")
    await ana.page.goto(f"{night}screen/")
    await ana.sees("Cy", '#podium [data-place="2"]')
    await audit(ana, olive)

    await olive.press("Run it again")
    await olive.arrives_at("Open for joining")
    assert olive.page.url != night
