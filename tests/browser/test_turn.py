from playwright.async_api import expect

from tests.support.browser import run_out_the_clock, sit_down
from tests.support.positions import table, tiles

POSITION = {
    "hands": [tiles("R6 R9 R10 R11 B1 J"), tiles("G1 G2 G3")],
    "table": table("R4 R5 R6 R7 R8"),
    "pool": tiles("Y1 Y2 Y3"),
}


async def test_an_invalid_meld_says_why_and_confirm_waits_for_a_legal_move(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.lay_out("R9", "R10")
    await ana.sees("Needs 3 tiles", ".is-invalid")
    await ana.drag(ana.held("B1"), ana.laid("R10"))
    await ana.sees("One colour or one number", ".is-invalid")
    await expect(ana["#confirm"]).to_be_disabled()
    await ana.press("Undo")
    await ana.tap(ana.held("R11"), ana.laid("R9"))
    await ana.press("Confirm")
    await ben.has_the_turn()
    assert await ben.table() == "R4 R5 R6 R7 R8 | R9 R10 R11"
    await ben.sees("laid red 9, red 10, and red 11", "#news")


async def test_before_the_opening_the_table_is_locked_and_points_are_counted(server, ana, ben):
    await sit_down(server, [ana, ben], {**POSITION, "opened": [False, True]})
    await ana.drag(ana.held("R9"), ana.laid("R8"))
    await ana.sees("Open first", "#toast")
    await ana.lay_out("J", "R9", "R10")
    await ana.sees("Opening: 27 of 30", "#prompt")
    await expect(ana["#confirm"]).to_be_disabled()
    await ana.drag(ana.laid("J"), ana.laid("R10"))
    await ana.sees("Opening: 30 of 30", "#prompt")
    await ana.press("Confirm")
    await ben.sees("opened with 30", "#news")


async def test_drawing_asks_before_it_throws_a_draft_away(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.lay_out("R9")
    await ana.press("Draw", "Cancel")
    assert await ana.table() == "R4 R5 R6 R7 R8 | R9"
    await ana.press("Draw")
    await ana.tap(ana["dialog[open] .primary"])
    await ana.sees("You drew yellow 1", "#news")
    assert await ana.table() == "R4 R5 R6 R7 R8"


async def test_a_double_click_moves_once(server, ana, ben):
    await sit_down(server, [ben, ana], POSITION)
    await ben["#draw"].dblclick()
    await ana.has_the_turn()
    await ben.sees("2", "#pool")
    await expect(ben["#toast"]).to_be_empty()


async def test_when_time_runs_out_the_draft_goes_back_and_a_tile_is_drawn(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.lay_out("R9", "R10")
    run_out_the_clock(server)
    await ana.sees("ran out of time. You drew yellow 1", "#news")
    assert sorted(await ana.rack()) == sorted([*POSITION["hands"][0], "Y1"])


async def test_a_pause_stops_both_pages_until_anyone_resumes(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ben.press("Menu", "Pause the match")
    await ana.sees("paused the match", "#panel")
    await ana.press("Resume")
    await expect(ben["#panel"]).to_be_hidden()


async def test_the_next_round_is_dealt_when_both_are_ready(server, ana, ben):
    await sit_down(server, [ana, ben], {**POSITION, "hands": [["R9"], ["J", "G1"]]})
    await ana.drag(ana.held("R9"), ana.laid("R8"))
    await ana.press("Confirm", "Next round")
    await ben.sees("wins round 1", "#panel")
    await ben.press("Next round")
    await ana.has_the_turn()
    await ana.sees("31", ".is-you .seat-score")
