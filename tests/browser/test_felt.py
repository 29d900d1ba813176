"""Melds keep their places, and a waiting player plans unseen."""

import json

from playwright.async_api import expect

from tests.support.browser import middle, run_out_the_clock, sit_down
from tests.support.positions import table, tiles

POSITION = {
    "hands": [tiles("R7 Y1 Y2 Y3 B13"), tiles("R7 B4 G7 G8 G9 Y12")],
    "table": table("R4 R5 R6 | B1 B2 B3 | R11 B11 G11"),
    "pool": tiles("Y5 Y6 Y7"),
}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}


async def places(player, *faces):
    """Of the melds that hold these tiles."""
    melds = player["#melds .meld"]
    return [await melds.filter(has=player[f'[data-face="{f}"]']).bounding_box() for f in faces]


async def drop_on_felt(player, tile, across, down):
    """Drag with the mouse to a point given as shares of the felt, and return that point."""
    felt, mouse = await player["#melds"].bounding_box(), player.page.mouse
    point = felt["x"] + felt["width"] * across, felt["y"] + felt["height"] * down
    await mouse.move(*await middle(tile))
    await mouse.down()
    await mouse.move(*point, steps=4)
    await mouse.up()
    return point


def frames_of(player, way):
    frames = []
    player.page.on("websocket", lambda socket: socket.on(way, frames.append))
    return frames


async def test_an_untouched_meld_stays_put_through_an_opponents_move(server, ana, ben):
    await sit_down(server, [ben, ana], POSITION)
    before = await places(ana, "B1", "G11")
    await ben.lay_out("Y1", "Y2", "Y3")
    await ben.drag(ben.laid("R4"), ben["#new-meld"])
    await expect(ana["#melds .meld"]).to_have_count(4)
    assert await places(ana, "B1", "G11") == before
    await ben.press("Undo")
    await ben.drag(ben.held("R7"), ben.laid("R6"))
    await ben.press("Confirm")
    await ana.has_the_turn()
    await expect(ana["#melds .is-fresh"]).to_have_count(4)
    assert await places(ana, "B1", "G11") == before


async def test_a_meld_stays_where_it_was_dropped_until_tidy(server, ana, ben):
    await sit_down(server, [ben, ana], POSITION)
    others = await places(ben, "R4", "B1", "G11")
    x, y = await drop_on_felt(ben, ben.held("Y1"), 0.1, 0.05)
    [box] = await places(ben, "Y1")
    assert 0 <= x - box["x"] <= box["width"] / 2
    assert 0 <= y - box["y"] <= box["height"]
    await ben.sees("Needs 3 tiles", "#melds")
    assert await places(ben, "R4", "B1", "G11") == others
    await expect(ben["#melds .meld"].first).to_have_attribute("aria-label", "Meld 1")
    await ben.laid("Y1").focus()
    await ben.page.keyboard.press("ArrowRight")
    await expect(ben.laid("R4")).to_be_focused()

    for face in ("Y2", "Y3"):
        await ben.drag(ben.held(face), ben.laid("Y1"))
    dropped = await places(ben, "Y1")
    assert (dropped[0]["x"], dropped[0]["y"]) == (box["x"], box["y"])
    await ben.press("Confirm")
    await ana.has_the_turn()
    await ben.waits_for("Ben")  # Names go by seat, and the second is Ben.
    await ben.page.reload()
    await expect(ben["#melds .meld"]).to_have_count(4)
    assert await places(ben, "Y1", "R4", "B1", "G11") == dropped + others
    await ben.tap(ben["#tidy"])
    await expect(ben["#melds .tile"].first).to_have_attribute("data-face", "R4")
    assert await places(ben, "Y1") != dropped


async def test_a_plan_is_there_on_your_turn_and_in_nobody_elses_frames(server, ana, ben):
    sent, received = frames_of(ana, "framesent"), frames_of(ben, "framereceived")
    await sit_down(server, [ben, ana], POSITION)
    await ana.lay_out("G7", "G8", "G9")
    await ana.drag(ana.held("B4"), ana.laid("B3"))
    await ana.sees("Only you can see it", "#plan")
    await expect(ana["#confirm"]).to_be_disabled()
    planned = await places(ana, "G7")
    await ana.page.reload()
    await ana.sees("Only you can see it", "#plan")
    await ben.drag(ben.held("R7"), ben.laid("R6"))
    await ben.press("Confirm")
    await ana.sees("Your plan still fits", "#plan")
    await expect(ana["#confirm"]).to_be_disabled()
    assert not [frame for frame in sent if json.loads(frame)["type"] in ("draft", "move")]
    assert not [frame for frame in sent + received if '"G8"' in frame or '"B4"' in frame]
    await ana.press("Lay it out")
    assert await places(ana, "G7") == planned
    await ana.press("Confirm")
    await expect(ben["#melds .is-fresh"]).to_have_count(4)


async def test_a_plan_that_no_longer_fits_says_so(server, ana, ben):
    await sit_down(server, [ben, ana], POSITION)
    await ana.drag(ana.held("R7"), ana.laid("R6"))
    await ben.drag(ben.held("R7"), ben.laid("R6"))
    await ben.press("Confirm")
    await ana.sees("Your plan no longer fits", "#plan")
    assert await ana.rack() == [*POSITION["hands"][1]]


async def test_a_plan_does_not_hinder_a_discard(server, ana, ben):
    position = {"hands": table("R1 R2 Y9 | R7 R8 R9 B2 B5"), "pile": ["R5"]}
    await sit_down(server, [ben, ana], position, "joey")
    await ana.lay_out("R7", "R8", "R9")
    await ben.drag(ben.held("R1"), ben["#pile"])
    await ana.sees("Your plan still fits", "#plan")
    await ana.drag(ana.held("R8"), ana["#pile"])
    await ben.has_the_turn()
    await ana.waits_for("Ana")  # Names go by seat, and the first is Ana.
    await expect(ana["#plan"]).to_be_hidden()
    assert await ana.rack() == ["R7", "R9", "B2", "B5"]


async def test_a_move_in_another_tab_is_not_a_timeout(server, ana, ben):
    link = await sit_down(server, [ben, ana], POSITION)
    other_tab = await ben.page.context.new_page()
    await other_tab.goto(link)
    await ben.lay_out("Y1", "Y2")
    await other_tab.locator("#draw").click()
    await ana.has_the_turn()
    run_out_the_clock(server)
    await expect(ben["#slots .tile"]).to_have_count(6)
    await expect(ana["#slots .tile"]).to_have_count(7)
    await ben.has_the_turn()
    await expect(ben.button("Put it back")).to_have_count(0)


async def test_sideways_a_tile_is_at_least_32_px(server, person, ben):
    ana = await person(SIDEWAYS)
    await sit_down(server, [ana, ben], POSITION)
    for tile in (ana.laid("R4"), ana.held("Y1")):
        assert (await tile.bounding_box())["width"] >= 32
