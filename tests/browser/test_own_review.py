from playwright.async_api import expect

from tests.support.browser import Person, sit_down
from tests.support.positions import table, tiles

TWO_CHANCES = {
    "hands": [tiles("R3 R7"), tiles("B4 G9 B1")],
    "table": table("R4 R5 R6 | B5 B6 B7"),
    "pool": tiles("R2 Y1"),
}


def link(person, name):
    return person.page.get_by_role("link", name=name).first


async def test_a_reviewed_turn_is_tried_again_until_it_is_found(server, ana, ben):
    await sit_down(server, [ana, ben], TWO_CHANCES, target=None)
    await ana.press("Draw")
    await ben.press("Draw")
    await ana.has_the_turn()
    await ana.tap(*map(ana.held, tiles("R2 R3 R7")), ana.laid("R5"))
    await ana.press("Confirm")
    async with ana.page.context.expect_page() as opened:
        await ana.tap(link(ana, "Your review"))
    tab = Person(await opened.value, touch=True)
    await tab.sees("You laid 3 of the 3 tiles that you could have laid")
    await expect(tab[".moments h3"]).to_have_text(["You could have gone out"])

    await tab.tap(link(tab, "Try again"))
    await tab.sees("You can go out here", "#coach")
    assert sorted(await tab.rack()) == ["R3", "R7"]
    await tab.tap(tab.held("R3"), tab.laid("R5"))
    await tab.press("Confirm")
    await tab.sees("You laid 1, and 2 tiles can go down", "#coach")
    await tab.press("Try again", "Hint")
    await tab.sees("You can go out!")
    await tab.tap(*map(tab.held, tiles("R3 R7")), tab.laid("R5"))
    await tab.press("Confirm")
    await tab.sees("You found it!", "#coach")

    await tab.tap(link(tab, "Back to your review"))
    await tab.tap(link(tab, "Show me"))
    await tab.sees("could have gone out", "#chance")
    assert "R3 R4 R5 R6 R7" in await tab.table()
    await tab.press("Review")
    await expect(tab["#chances li"]).to_have_count(1)
    await expect(tab["#other-chances li"]).to_be_hidden()
    await tab.tap(tab["#others-title"])
    await tab.sees("could have laid 1 tile", "#other-chances")
    assert not tab.problems
