"""Rumbaroo's table says what is true, and explains what would be a puzzle."""

from playwright.async_api import expect

from tests.support.rumbaroo_table import deal, discard, holds

LOOK = "(tile) => ['outlineColor', 'transform'].map((name) => getComputedStyle(tile)[name])"


async def test_a_picked_tile_that_matches_looks_unlike_an_unpicked_one(server, ana, ben):
    await deal(server, [ana, ben], "R1 R2 Y1 | B1")
    await ana.tap(ana.held("R1"))
    await expect(ana[".is-playable[aria-pressed=true]"]).to_have_count(1)
    picked, other = [await ana.held(face).evaluate(LOOK) for face in ("R1", "R2")]
    assert picked[0] != other[0]
    assert picked[1] != other[1]


async def test_the_pile_names_its_colour_and_turns_with_play(server, ana, ben):
    await deal(server, [ana, ben], "J R-rang Y1 Y2 | B1", pile=["J"], colour="R")
    await ana.sees("Red", "#pile")
    await ana.drag(ana.held("Y1"), ana["#pile"])
    await ana.sees("The pile is red now. Discard a tile of that colour.", "#toast")
    await ana.drag(ana.held("R-rang"), ana["#pile"])
    await expect(ben["#pile"]).to_have_attribute("data-direction", "-1")


async def test_a_missed_turn_is_not_still_told_when_the_turn_comes(server, ana, ben):
    await deal(server, [ana, ben], "R-hop R1 Y1 Y2 | B1 B2")
    await discard(ana, "R-hop")
    await ben.sees("You miss a turn", "#bubble")
    await ana.has_the_turn()
    await discard(ana, "R1")
    await ben.has_the_turn()
    assert await ben["#bubble"].is_hidden()


async def test_a_croc_asks_for_no_more_than_the_pool_has(server, ana, ben):
    await deal(server, [ana, ben], "R-croc Y1 Y2 | B1 B2", pool="G1", croc=3, pile=["G-croc"])
    await discard(ana, "R-croc")
    await ben.sees("Croc: 6", "#pile")
    await ben.sees("draw the pool’s last tile", "#news")
    await ben.press("Take 1")
    await holds(ben, "B1 B2 G1")


async def test_a_pouch_and_a_dingo_that_do_nothing_say_why(server, ana, ben):
    hands = "R-pouch Y1 Y2 | R-dingo B1 B2"
    await deal(server, [ana, ben], hands, melds="G1 G2 G3", pouches=["Y3", None])
    await ana.tap(ana.held("R-pouch"))
    await ana.sees("yours is full", "#bubble")
    await ana.press("Discard")
    await ana.sees("Your pouch was full already", "#bubble")
    await ben.has_the_turn()
    await ben.tap(ben.held("R-dingo"))
    await ben.sees("it would take nothing", "#bubble")
    await ben.press("Discard")
    await ana.sees("No meld could spare a tile", "#bubble")


async def test_a_forgotten_call_and_a_win_by_didgeridoo_are_explained(server, ana, ben):
    await deal(server, [ana, ben], "B9 Y1 | B1 B2", pile=["B5"])
    await discard(ana, "B9")
    await ben.sees("was down to one tile and did not call “Rumbaroo!”", "#bubble")

    await deal(server, [ana, ben], "B-didge Y1 Y2 | G9", pile=["B5"])
    await discard(ana, "B-didge")
    await ana.press("9")
    await ana.sees("last tile, and that wins the round.", "#bubble")
    await ben.sees("You win round 1!")
