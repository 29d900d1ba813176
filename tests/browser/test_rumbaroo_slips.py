"""No turn of Rumbaroo is lost to something that its player did not mean."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, middle, run_out_the_clock
from tests.support.rumbaroo_table import SIDEWAYS, deal, discard, holds

DUE = re.compile("is-due")


async def has_called(player):
    await expect(player["#call"]).to_have_attribute("aria-pressed", "true")


async def overlap(one, other):
    a, b = await one.bounding_box(), await other.bounding_box()
    return all(
        a[start] + 1 < b[start] + b[size] and b[start] + 1 < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


async def test_a_call_is_heard_at_once_and_outlasts_a_second_tap_and_a_reload(server, ana, ben):
    await deal(server, [ana, ben], "R1 R2 R3 Y1 | B1 B2")
    await expect(ana["#call"]).not_to_have_class(DUE)
    await ana.lay_out("R1", "R2", "R3")
    await expect(ana["#call"]).to_have_class(DUE)
    await ana.press("Rumbaroo!")
    await ben.sees("called “Rumbaroo!”", "#news")
    await expect(ben["#seats"].get_by_label("has called")).to_be_visible()
    await ana.press("Rumbaroo!")
    await has_called(ana)
    await expect(ana["#call"]).not_to_have_class(DUE)
    await ana.page.reload()
    await has_called(ana)
    await ana.press("Confirm")
    await ana.tap(ana[".choice-options button"].filter(has_text="draws 2"))
    await ben.has_the_turn()
    await holds(ana, "Y1")
    await expect(ben["#log-entries li"].filter(has_text="called")).to_have_count(1)


async def test_a_call_after_picking_stands_when_the_mob_runs_out(server, ana, ben):
    await deal(server, [ana, ben], "R-mob Y1 | B1 B13")
    await discard(ana, "R-mob")
    await ana.sees("Pick a tile to pass on", "#prompt")
    await discard(ana, "Y1")
    await ana.sees("You have picked", "#news")
    await ana.page.reload()
    await expect(ana.held("Y1")).to_have_accessible_description("passing")
    await ana.press("Rumbaroo!")
    await has_called(ana)
    run_out_the_clock(server)
    await holds(ana, "B13")
    await ben.sees("You ran out of time. ", "#news")
    await expect(ben["#log-entries"]).not_to_contain_text("You have picked")


async def test_a_tap_on_the_bubble_reaches_nothing_behind_it(server, person, ana, ben):
    people = [ana, ben, await person(PHONE), await person(PHONE)]
    await deal(server, people, "R-dust B6 Y1 | B1 | B2 | B3", melds="B5 J B7")
    await ana.tap(ana.held("R-dust"))
    await ana.sees("Dust Storm:", "#bubble")
    x, y = await middle(ana.button("Swipe: blue 6"))
    await ana["#bubble"].evaluate(
        """(bubble, [x, y]) => Object.assign(bubble.style, {
            position: "fixed", left: `${x - 100}px`, top: `${y - 25}px`, width: "200px",
        })""",
        [x, y],
    )
    await ana.page.touchscreen.tap(x, y)
    await expect(ana["#bubble"]).to_be_hidden()
    await discard(ana, "B6")
    await ana.sees("one that matches the red 5", "#toast")
    assert await ana.table() == "B5 J B7"


async def test_a_tile_that_could_swipe_or_join_does_what_its_player_chooses(server, ana, ben):
    await deal(server, [ana, ben], "B9 Y1 Y2 | B1", melds="R9 J G9")
    await ana.tap(ana.held("Y1"))
    await expect(ana.button("Swipe: blue 9")).to_have_count(0)
    await ana.drag(ana.held("B9"), ana.laid("J"))
    await ana.press("Cancel")
    await holds(ana, "B9 Y1 Y2")
    await ana.drag(ana.held("B9"), ana.laid("J"))
    await ana.press("Add to the meld")
    await expect(ana["#melds .tile"]).to_have_count(4)
    await ana.press("Undo")
    await ana.drag(ana.held("B9"), ana.laid("J"))
    await ana.press("Swipe the Wild")
    await holds(ana, "J Y1 Y2")
    await ben.has_the_turn()


async def test_a_second_tap_on_draw_does_not_keep(server, ana, ben):
    await deal(server, [ana, ben], "Y1 Y2 | B1 B2", pool="R9 R10 G1")
    spot = await middle(ana["#draw"])
    await ana.page.touchscreen.tap(*spot)
    await expect(ana.button("Keep")).to_be_enabled()
    await ana.page.touchscreen.tap(*spot)
    await ana.press("Discard")
    await ben.sees("discarded the red 9", "#news")


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
async def test_no_question_hides_the_call_or_the_melds_it_is_about(server, person, ben, device):
    ana = await person(device)
    await deal(server, [ana, ben], "B-dingo B-didge J | B1", "B5 B6 B7 B8", pile=["B1"])
    for face, is_about_melds in (("B-dingo", True), ("B-didge", True), ("J", False)):
        await ana.drag(ana.held(face), ana["#pile"])
        await expect(ana["#choice"]).to_be_in_viewport(ratio=0.99)
        assert not await overlap(ana["#choice"], ana["#call"])
        assert not (is_about_melds and await overlap(ana["#choice"], ana["#felt"]))
        await ana.press("Rumbaroo!")
        await has_called(ana)
        await ana.press("Cancel")
