"""Each moment is seen and heard, gives way to a tap, and obeys the preferences."""

import pytest_asyncio
from playwright.async_api import expect

from tests.support.browser import PHONE, sit_down
from tests.support.moments import ACTION_TILES, hold_still, send_move, told, until, watch_moments
from tests.support.positions import table, tiles

LAST_RUN = {"hands": table("R10 R11 R12 | B1 B2 G13"), "pool": tiles("Y1 Y2")}
LAY = {"do": "lay", "table": table("R10 R11 R12")}
# Records what lay on top of the winning tiles as they arrived, before any timer could run.
WATCH_THE_LAY = """() => new MutationObserver(() => {
    const tiles = [...document.querySelectorAll("#melds .tile")];
    if (!tiles.length || window.seen || !document.querySelector("#flights [data-moment]")) return;
    window.seen = tiles.map((tile) => {
        const {x, y, width, height} = tile.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).closest(".tile") === tile;
    });
}).observe(document.getElementById("table"), {childList: true, subtree: true})"""


@pytest_asyncio.fixture(loop_scope="session")
async def lively(person):
    someone = await person(PHONE, reduced_motion="no-preference")
    await watch_moments(someone.page)
    return someone


@pytest_asyncio.fixture(loop_scope="session")
async def still(person):
    someone = await person(PHONE)
    await watch_moments(someone.page)
    return someone


async def wake_the_sound(player):
    await player.tap(player["#whose-turn"])
    await until(player.page, "window.speakers?.state === 'running'")


async def test_each_action_tile_has_a_motion_and_a_sound_of_its_own(server, lively, still):
    position, turns = ACTION_TILES
    await sit_down(server, [lively, still], position, "big-red")
    await told(lively.page, "deal")
    await wake_the_sound(lively)
    heard = {}
    for seat, move, moment in turns:
        await lively.page.evaluate("notes.length = 0")
        await send_move((lively, still)[seat].page, move)
        if moment:
            await told(lively.page, moment)
            heard[moment] = tuple(await lively.page.evaluate("notes"))
    assert all(heard.values())
    assert len(set(heard.values())) == len(heard)
    assert await lively.page.evaluate("[...animated].sort()") == ["opacity", "transform"]
    assert await still.page.evaluate("[...animated]") == []


async def test_a_swipe_a_call_and_a_penalty_are_told_from_the_players_face(server, lively, still):
    hands, melds = table("R6 R1 | R7 R8"), table("R4 R5 J")
    position = {"hands": hands, "table": melds, "pile": ["R9"], "pool": tiles("G1 G2 G3")}
    await sit_down(server, [still, lively], position, "big-red")
    await send_move(still.page, {"do": "swipe", "tile": "R6", "at": [0, 2]})
    await told(lively.page, "swipe")
    await send_move(lively.page, {"do": "discard", "tile": "R7"})
    await told(lively.page, "penalty")
    await hold_still(lively.page)
    await send_move(still.page, {"do": "discard", "tile": "R1", "call": True})
    await told(still.page, "call")
    bubble = await lively['.caption[data-moment="call"]'].bounding_box()
    face = await lively['.seat[data-seat="0"] .face'].bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        assert face[start] < bubble[start] + bubble[size] / 2 < face[start] + face[size]


async def test_a_tap_skips_a_moment_and_still_reaches_the_table(server, lively, still):
    position = {**LAST_RUN, "hands": table("R10 R11 R12 Y5 | B1 B2"), "opened": [False, False]}
    await sit_down(server, [still, lively], position)
    await hold_still(lively.page)
    await send_move(still.page, LAY)
    await told(lively.page, "opening")
    await expect(lively[".caption"]).to_have_attribute("data-words", "Opened with 33!")
    await lively.tap(lively.held("B1"))
    await expect(lively["#flights > *"]).to_have_count(0)
    await expect(lively.held("B1")).to_have_attribute("aria-pressed", "true")


async def test_sound_and_vibration_can_be_turned_off(server, lively, still):
    position = {"hands": table("R-croc R-croc R1 R2 | B1 B2"), "pool": tiles("G1 G2 G3 G4 G5 G6")}
    await sit_down(server, [still, lively], position, "big-red")
    await wake_the_sound(lively)

    async def be_bitten():
        await lively.page.evaluate("notes.length = buzzes.length = 0; moments.clear()")
        await send_move(still.page, {"do": "discard", "tile": "R-croc"})
        await send_move(lively.page, {"do": "draw"})
        await told(lively.page, "bite")
        return await lively.page.evaluate("[notes.length > 0, buzzes.length > 0]")

    assert await be_bitten() == [True, True]
    await lively.press("Menu", "Preferences")
    for name in ("Sound", "Vibration"):
        await lively["#preferences-sheet"].get_by_label(name, exact=True).uncheck()
    await lively.page.keyboard.press("Escape")
    assert await be_bitten() == [False, False]


async def test_the_winning_lay_is_seen_before_the_results(server, lively, still):
    await sit_down(server, [lively, still], LAST_RUN, target=None)
    for someone in (lively, still):
        await someone.page.evaluate(WATCH_THE_LAY)
    await send_move(lively.page, LAY)
    for someone in (lively, still):
        await someone.sees("the match", "#panel h2")
        assert await someone.page.evaluate("seen") == [True, True, True]
        await expect(someone[".standing .face"]).to_have_count(2)
        await expect(someone["#panel .primary"]).to_have_text(["Rematch"])
        await expect(someone[".is-winner .counter"]).to_have_text("16")
    for moment in ("win", "count", "celebration"):
        await told(lively.page, moment)

    await still.press("See the table")
    await still.laid("R11").hover()
    await still.press("Back to the results")
    await still.sees("Ana\u2069 wins the match", "#panel")


async def test_a_tap_or_a_reload_brings_the_results_at_once(server, lively, still):
    await sit_down(server, [lively, still], LAST_RUN)
    for someone in (lively, still):
        # With no long timer ever firing, only the player can end the wait.
        stop_timers = """(() => {
            const set = setTimeout;
            window.setTimeout = (act, wait, ...rest) => (wait > 2000 ? 0 : set(act, wait, ...rest));
        })()"""
        await someone.page.add_init_script(stop_timers)
        await someone.page.evaluate(stop_timers)
    await send_move(lively.page, LAY)
    for someone in (lively, still):
        await expect(someone["#melds .tile"]).to_have_count(3)
        await expect(someone["#panel"]).to_be_hidden()
    await lively.tap(lively["#felt"])
    await lively.sees("You win round 1!", "#panel")
    await expect(lively.button("Next round")).to_be_visible()
    await still.page.reload()
    await still.sees("wins round 1", "#panel")
    assert await still.page.evaluate("[...moments]") == []
