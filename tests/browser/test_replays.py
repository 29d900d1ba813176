from playwright.async_api import expect

from tests.support.browser import Person, sit_down
from tests.support.members import sign_up
from tests.support.positions import table, tiles

MISSED = {
    "hands": [tiles("R3 R7"), tiles("B8 G9 B1")],
    "table": table("R4 R5 R6"),
    "pool": tiles("R2 Y1"),
}


def link(person, name):
    return person.page.get_by_role("link", name=name).first


async def test_a_guest_finishes_a_match_signs_up_and_replays_it_from_history(server, ana, ben):
    await sit_down(server, [ana, ben], MISSED, target=None)
    await ana.press("Draw")
    await ben.press("Draw")
    await ana.has_the_turn()
    await ana.tap(*map(ana.held, tiles("R2 R3 R7")), ana.laid("R5"))
    await ana.press("Confirm")
    await ana.sees("You win the match!")

    await ana.page.goto(server.url)
    await sign_up(ana, "Ana Again")
    await ana.page.goto(server.url + "/history/")
    await ana.tap(ana['main a[href^="/matches/"]'].first)
    await ana.tap(link(ana, "Replay"))
    await ana.sees("could have gone out", "#chance")
    await expect(ana["#hands .tile"]).to_have_text(["1", "8", "9"])
    await ana.tap(ana["#show-chance"])
    assert await ana.table() == "R3 R4 R5 R6 R7"
    await ana.press("Next")
    assert (await ana.table(), sorted(await ana.rack())) == ("R4 R5 R6", ["R2", "R3", "R7"])
    await ana.press("Play")
    await ana.sees("wins 19", "#whose-turn")
    await ana["#scrub"].fill("0")
    await ana.sees("Round 1 was dealt", "#news")


async def test_a_deal_checks_out_and_a_tampered_seed_does_not(server, ana, ben):
    await sit_down(server, [ana, ben], game="big-red")
    await ana.press("Menu")
    fingerprint = await ana["#fingerprint"].inner_text()
    await ana.press("Finish early", "Finish")
    await ben.press("Finish")
    async with ana.page.context.expect_page() as opened:
        await ana.tap(link(ana, "Check this deal"))
    check = Person(await opened.value, touch=True)
    await check.sees("This deal checks out", "#verdict")
    await check.sees("the hand that this browser was given", "#checks")
    await expect(check["#fingerprint"]).to_have_value(fingerprint)
    seed = await check["#seed"].input_value()
    await check["#seed"].fill(("1" if seed[0] == "0" else "0") + seed[1:])
    await check.sees("This deal does not check out", "#verdict")
    await check.sees("The seed has that fingerprint No", "#checks")
