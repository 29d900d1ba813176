"""The table as one scene: its shares of the window, the people round it, and what floats on it."""

import pytest
from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import newest_match, query, run_out_the_clock, sit_down
from tests.support.positions import table, tiles

RACK = tiles("R1 R2 R6 R9 R10 B1 B4 B11 G3 G7 G8 Y2 Y12 J")
POSITION = {
    "hands": [RACK, tiles("G1 G2 G4")],
    "table": table("R4 R5 R6 R7 R8 | B9 G9 Y9"),
    "pool": tiles("Y1 Y3 Y4"),
}
LEAST_SHARES = {(360, 640): 0.45, (390, 844): 0.45, (1366, 768): 0.55, (1440, 900): 0.55}
SIZES = [(360, 640), (844, 390), (820, 1180), (1440, 900)]
BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
FIXTURES = "#felt, #rack, #pool, .seat, .controls, #melds .tile"
CRAMPED = """(controls) => controls.filter((control) => {
    const { width, height, right, bottom } = control.getBoundingClientRect();
    const lettering = parseFloat(getComputedStyle(control).fontSize);
    const isSmall = Math.min(width, height) < 44 || lettering < 12;
    const isCut = right > innerWidth || bottom > innerHeight;
    return width > 0 && (isSmall || isCut);
}).map((control) => control.outerHTML)"""
UNREADABLE = """(figures) => figures.filter((figure) => {
    const { x, y, width, height } = figure.getBoundingClientRect();
    const seat = figure.closest(".seat").getBoundingClientRect();
    const isCovered = !figure.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const isOutside = x < seat.x - 1 || x + width > seat.right + 1;
    return isCovered || isOutside || figure.scrollWidth > width + 1;
}).map((figure) => figure.outerHTML)"""


async def resize(person, width, height):
    await person.page.set_viewport_size({"width": width, "height": height})
    await person.page.evaluate(
        "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
    )


async def sit_four(server, person, ana, ben, game):
    hands = [*POSITION["hands"], tiles("B2 B3"), tiles("Y5 Y6 Y7 Y8")]
    position = {**POSITION, "hands": hands} | ({} if game == "tile-rummy" else {"pile": ["R5"]})
    others = [await person(), await person()]
    await sit_down(server, [ana, ben, *others], position, game, hints=True)


@pytest.mark.parametrize("game", ["tile-rummy", "big-red"])
async def test_the_felt_has_its_share_and_everything_else_is_large_enough(
    server, person, ana, ben, game
):
    await sit_four(server, person, ana, ben, game)
    match_id = newest_match(server)[0]
    for number, total in enumerate([1250, 115, 1250, 115]):
        sql = "UPDATE games_seat SET total = ? WHERE match_id = ? AND number = ?"
        query(server, sql, total, match_id, number)
    await ana.page.reload()
    await expect(ana[".seat-score"]).to_have_text(["1,250 pts", "115 pts"] * 2)
    for size, least in LEAST_SHARES.items():
        await resize(ana, *size)
        felt = await ana["#felt"].bounding_box()
        assert felt["width"] * felt["height"] >= least * size[0] * size[1], size
    for size in SIZES:
        await resize(ana, *size)
        controls = ana["#table :is(.tool, .button, .news, #pool)"]
        assert await controls.evaluate_all(CRAMPED) == [], size
        assert await ana[".seat-score, .seat-tiles"].evaluate_all(UNREADABLE) == [], size
    assert await ana['.seat[data-side="near"] .badge'].evaluate_all(UNREADABLE) == []
    await resize(ana, 844, 390)
    assert min(box["width"] for box in await ana["[data-tile]"].evaluate_all(BOXES)) >= 32


async def test_people_sit_in_turn_order_with_racks_and_the_clock_on_the_movers_face(
    server, person, ana, ben
):
    await sit_four(server, person, ana, ben, "tile-rummy")
    lefts = [box["x"] for box in await ben[".seat"].evaluate_all(BOXES)]
    assert lefts[2] < lefts[3] < lefts[0]
    await expect(ben[".is-nearly-out"]).to_have_attribute("data-seat", "2")
    await expect(ben['[data-seat="0"] .seat-face #clock']).to_be_visible()
    await expect(ben["#heap .tile-back"]).to_have_count(3)
    await ana.tap(ana["#pool"])
    await expect(ben['[data-seat="0"] .tile-back']).to_have_count(len(RACK) + 1)
    await expect(ben["#heap .tile-back"]).to_have_count(2)
    await expect(ben[".is-you .seat-face #clock"]).to_be_visible()
    await expect(ana["#pool"]).to_be_disabled()
    await ben.press("Chat", "Well played")
    await ana.sees("👏", '[data-seat="1"] .said')


async def test_nothing_shifts_for_a_tip_or_a_toast_and_each_keeps_its_taps(server, ana, ben):
    await sit_down(server, [ana, ben], {**POSITION, "opened": [False, True]})
    await expect(ana["#note"]).to_be_visible()
    places = await ana[FIXTURES].evaluate_all(BOXES)
    await ana.press("Got it")
    assert await ana[FIXTURES].evaluate_all(BOXES) == places
    await ana.tap(ana.held("R9"), ana.laid("R8"))
    await ana.sees("Open first", "#toast")
    assert await ana[FIXTURES].evaluate_all(BOXES) == places
    # Under the toast is bare felt, where the picked tile would be laid.
    toast = await ana["#toast p"].bounding_box()
    await ana.page.touchscreen.tap(toast["x"] + 20, toast["y"] + 10)
    await expect(ana["#toast"]).to_be_empty()
    assert await ana.table() == "R4 R5 R6 R7 R8 | B9 G9 Y9"


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_every_theme_passes_axe(server, ana, ben, scheme):
    await ana.page.emulate_media(color_scheme=scheme)
    await sit_down(server, [ana, ben], POSITION)
    for felt, contrast in [("blue", "normal"), ("red", "high"), ("slate", "normal")]:
        look = {"felt": felt, "contrast": contrast}
        await ana["html"].evaluate("(html, look) => Object.assign(html.dataset, look)", look)
        await audit(ana)
    for opener in ("Chat", "Menu"):
        await ana.press(opener)
        await audit(ana)


async def test_the_fingerprint_is_one_level_down_in_the_menu(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.press("Menu")
    await expect(ana["#fingerprint"]).to_be_hidden()
    await ana.press("Is the deal fair?")
    assert len(await ana["#fair-deal[open] #fingerprint"].inner_text()) == 64


async def test_no_question_outlives_its_situation(server, ana, ben):
    await sit_down(server, [ana, ben], {**POSITION, "hands": [RACK, ["R3"]]}, target=None)
    await ana.lay_out("R9")
    await ana.press("Draw")
    await ana.sees("Give up what you have arranged?", "dialog[open]")
    run_out_the_clock(server)
    await ben.has_the_turn()
    await expect(ana["dialog[open]"]).to_have_count(0)
    await ana.press("Menu", "Finish early")
    await ben.drag(ben.held("R3"), ben.laid("R4"))
    await ben.press("Confirm")
    await expect(ana["dialog[open]"]).to_have_count(0)


async def test_a_second_tap_on_draw_or_the_pool_keeps_nothing(server, ana, ben):
    position = {**POSITION, "pile": ["Y5"]}
    await sit_down(server, [ana, ben], position, "big-red")
    spots = await ana["#draw, #pool"].evaluate_all(BOXES)
    await ana.press("Draw")
    await expect(ana.button("Keep")).to_be_enabled()
    for spot in spots:
        for x in (spot["left"] + 4, spot["right"] - 4):
            await ana.page.touchscreen.tap(x, spot["y"] + spot["height"] / 2)
    await ana.has_the_turn()
    await ana.press("Keep")
    await ben.has_the_turn()


async def test_a_move_in_another_tab_is_not_called_a_timeout(server, ana, ben):
    link = await sit_down(server, [ana, ben], POSITION)
    other_tab = await ana.page.context.new_page()
    await other_tab.goto(link)
    await expect(other_tab.locator("#draw")).to_be_enabled()
    await ana.lay_out("R9", "R10")
    await other_tab.locator("#draw").tap()
    await ben.press("Draw")
    await ana.sees("Ben", "#news")
    await ana.has_the_turn()
    assert "Time ran out" not in await ana["#floats"].inner_text()


async def test_with_enough_to_open_the_prompt_names_the_stray_tile(server, ana, ben):
    await sit_down(server, [ana, ben], {**POSITION, "opened": [False, True]})
    await ana.lay_out("R9", "R10", "J")
    await ana.lay_out("B1")
    await expect(ana["#prompt"]).to_have_text("1 meld to fix")
    await expect(ana["#confirm"]).to_be_disabled()


async def test_only_the_moves_that_you_made_are_called_yours(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.press("Draw")
    await ana.sees("You drew", "#news")
    await ana.page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
    await ana.page.reload()
    await ana.sees("You drew", "#news")
    # Ben's seat is played for him, and he then takes it again.
    await ben.page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
    link = ben.page.url
    await ben.press("Menu", "Leave the match", "Leave")
    await ana.has_the_turn()
    await ben.arrives_at("Pull up a chair")
    await ben.page.goto(link)
    await ben.sees("The computer", "#news")


async def test_a_missed_turn_is_in_the_past_once_the_turn_is_yours(server, ana, ben):
    position = {**POSITION, "pile": ["R5"], "hands": [["R-hop", *RACK], tiles("G1 G2 G4")]}
    await sit_down(server, [ana, ben], {**position, "skips": [1, 0]}, "big-red")
    await ana.drag(ana.held("R-hop"), ana["#pile"])
    await ben.has_the_turn()
    await ben.sees("You missed a turn", "#news")
    assert "You miss a turn" not in await ben["#table"].inner_text()
