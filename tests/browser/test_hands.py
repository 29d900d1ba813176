"""Three runs and a yellow 4 become three groups, by each way of playing alone."""

import json

from playwright.async_api import expect

from tests.support.browser import PHONE, run_out_the_clock, sit_down
from tests.support.positions import table, tiles

THREE_RUNS = {
    "hands": [tiles("Y4 B1 G13"), tiles("G1")],
    "table": table("R4 R5 R6 | B4 B5 B6 | G4 G5 G6"),
    "pool": tiles("Y1 Y2 Y3"),
}
GROUPS = [["B4", "G4", "R4", "Y4"], ["B5", "G5", "R5"], ["B6", "G6", "R6"]]
LONG_RUN = {
    "hands": [tiles("R6 B7 B8 B9 Y13"), tiles("G1")],
    "table": table("R4 R5 R6 R7 R8"),
    "pool": tiles("Y1 Y2 Y3"),
}


async def sees_the_groups(player):
    await player.has_the_turn()
    assert sorted(map(sorted, await player.melds())) == GROUPS


async def test_by_touch_drags_alone(server, ana, ben):
    await sit_down(server, [ana, ben], THREE_RUNS)
    await ana.drag(ana.held("Y4"), ana["#new-meld"])
    for face, onto in [("R4", "Y4"), ("B4", "Y4"), ("G4", "Y4"), ("R5", None), ("B5", "R5")]:
        await ana.drag(ana.laid(face), ana.laid(onto) if onto else ana["#new-meld"])
    for face, onto in [("G5", "R5"), ("B6", "R6"), ("G6", "R6")]:
        await ana.drag(ana.laid(face), ana.laid(onto))
    assert await ana.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    await ana.press("Confirm")
    await sees_the_groups(ben)
    await expect(ben["#melds .is-fresh"]).to_have_text(["4"])


async def test_by_taps_alone(server, ana, ben):
    await sit_down(server, [ana, ben], THREE_RUNS)
    await ana.tap(ana.held("Y4"), *map(ana.laid, tiles("R4 B4 G4")), ana["#new-meld"])
    await ana.tap(*map(ana.laid, tiles("R5 B5 G5")), ana["#new-meld"])
    await ana.tap(ana.laid("R6"), ana.laid("B6"), ana.laid("G6"), ana.laid("B6"))
    await ana.press("Confirm")
    await sees_the_groups(ben)


async def go_to(player, name):
    """Walk there with the arrow keys."""
    keyboard = player.page.keyboard
    for key in ["ArrowLeft"] * 20 + ["ArrowRight"] * 20:
        if await player.page.evaluate("document.activeElement.ariaLabel") == name:
            return
        await keyboard.press(key)
    raise AssertionError(f"The arrow keys never reach {name}")


async def test_by_keyboard_alone(server, ana, ben):
    await sit_down(server, [ben, ana], THREE_RUNS)
    keyboard = ben.page.keyboard
    await keyboard.press("?")
    await ben.sees("Start a new meld", "#keys")
    await keyboard.press("Escape")
    for names in (["yellow 4", "red 4", "blue 4", "green 4"], ["red 5", "blue 5", "green 5"]):
        for name in names:
            await go_to(ben, name)
            await keyboard.press("Space")
        await keyboard.press("n")
    blue = ben["#melds .meld"].filter(has=ben['[data-face="B6"]'])
    handle = await blue.locator(".meld-handle").get_attribute("aria-label")
    for name in ("red 6", handle, "green 6", "blue 6"):
        await go_to(ben, name)
        await keyboard.press("Enter")
    for _row in range(4):
        await keyboard.press("ArrowDown")
    await expect(ben["#slots :focus"]).to_have_count(1)
    await keyboard.press("c")
    await sees_the_groups(ana)
    await ana.sees("laid yellow 4.", "#spoken")
    await expect(ana.page).to_have_title("● Your turn · Tile Rummy · Meldhall")


async def test_rumbaroo_by_keyboard_alone(server, ana, ben):
    await sit_down(server, [ben, ana], {"hands": table("J Y1 | B1 B2")}, "joey")
    await go_to(ben, "Wild")
    for key in ("x", "b", "Tab", "Tab", "Tab", "Enter"):
        await ben.page.keyboard.press(key)
    await expect(ana["#log-entries"]).to_contain_text("called “Rumbaroo!”")
    await ana.sees("The pile is now blue", "#news")
    await expect(ben.held("Y1")).to_be_focused()


async def test_a_twin_splits_a_run_and_a_long_press_lifts_a_set(server, ana, ben):
    await sit_down(server, [ana, ben], LONG_RUN)
    await ana.drag(ana.held("R6"), ana.laid("R8"))
    assert await ana.table() == "R4 R5 R6 | R6 R7 R8"
    await ana.drag(ana.held("B7"), ana["#new-meld"], hold=True)
    assert await ana.table() == "R4 R5 R6 | R6 R7 R8 | B7 B8 B9"
    await ana.press("Undo")
    assert await ana.table() == "R4 R5 R6 | R6 R7 R8"
    await ana.press("Revert")
    assert (await ana.table(), await ana.rack()) == ("R4 R5 R6 R7 R8", [*LONG_RUN["hands"][0]])


async def test_the_racks_order_and_the_draft_survive_a_reload_and_a_timeout(server, ana, ben):
    await sit_down(server, [ana, ben], LONG_RUN)
    await ana.drag(ana.held("Y13"), ana['[data-slot="12"]'])
    await ana.lay_out("B7", "B8")
    slots = await ana.slots()
    assert slots[12] == "Y13"
    await ana.page.reload()
    await ana.has_the_turn()
    assert (await ana.slots(), await ana.table()) == (slots, "R4 R5 R6 R7 R8 | B7 B8")
    run_out_the_clock(server)
    await ben.press("Draw")
    await ana.press("Put it back")
    assert await ana.table() == "R4 R5 R6 R7 R8 | B7 B8"


async def test_an_opponent_watches_the_table_but_learns_nothing_of_the_rack(server, ana, ben):
    frames = []
    ben.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    await sit_down(server, [ana, ben], LONG_RUN)

    def drafts():
        return [frame for frame in map(json.loads, frames) if frame["type"] == "draft"]

    await ana.drag(ana.laid("R8"), ana["#new-meld"])
    await expect(ben["#melds .meld"]).to_have_count(2)
    await ana.drag(ana.held("B8"), ana.laid("R8"))
    await ben.sees("trying 1 tile", "#prompt")
    beside_the_eight = drafts()[-1]
    await ana.press("Undo")
    await expect(ben["#prompt"]).to_be_empty()
    await ana.drag(ana.held("Y13"), ana.laid("R5"))
    await ben.sees("trying 1 tile", "#prompt")
    assert drafts()[-1] == beside_the_eight
    assert await ben.table() == "R4 R5 R6 R7 | R8"
    assert not [frame for frame in frames if '"B8"' in frame or '"Y13"' in frame]
    run_out_the_clock(server)
    await expect(ben["#melds .meld"]).to_have_count(1)


async def test_tiles_travel_unless_motion_is_reduced(server, person, ben):
    lively = await person(PHONE, reduced_motion="no-preference")
    await sit_down(server, [ben, lively], LONG_RUN)
    watch = """() => {
        window.flights = 0;
        const count = ([change]) => (window.flights += change.addedNodes.length);
        new MutationObserver(count).observe(document.getElementById("flights"), {childList: true});
    }"""
    for someone in (ben, lively):
        await someone.page.evaluate(watch)
    await ben.press("Draw")
    await lively.has_the_turn()
    assert await lively.page.evaluate("flights") > 0
    assert await ben.page.evaluate("flights") == 0
    await expect(lively["#flights .tile"]).to_have_count(0)
