"""Every rule of Rumbaroo, played through the page. Ana is on a phone, and moves first."""

import pytest_asyncio
from playwright.async_api import expect

from tests.support import rumbaroo_table
from tests.support.browser import PHONE
from tests.support.rumbaroo_table import discard, holds


@pytest_asyncio.fixture(loop_scope="session")
async def deal(server, ana, ben):
    def set_up(hands, *others, **given):
        return rumbaroo_table.deal(server, [ana, ben, *others], hands, **given)

    return set_up


async def test_discarding_by_drag_or_by_button_and_naming_a_colour(deal, ana, ben):
    await deal("G5 billa Y1 Y2 | J B1 B2")
    await expect(ana[".is-playable"]).to_have_count(2)
    await ana.drag(ana.held("Y1"), ana["#pile"])
    await ana.sees("one that matches the red 5", "#toast")
    await ana.drag(ana.held("G5"), ana["#pile"])
    await ben.has_the_turn()
    await ben.tap(ben.held("J"))
    await ben.press("Discard", "Cancel", "Discard", "blue")
    await ana.sees("The pile is now blue", "#news")
    await discard(ana, "billa")
    await ana.press("yellow")
    await expect(ben["#pile"]).to_have_attribute("data-colour", "Y")


async def test_a_drawn_tile_is_discarded_or_kept(deal, ana, ben):
    await deal("Y1 Y2 | B1 B2", pool="R9 R10 G1")
    await ana.press("Draw", "Discard")
    await ben.sees("discarded the red 9", "#news")
    await ben.press("Draw", "Keep")
    await holds(ben, "B1 B2 R10")
    await ana.has_the_turn()


async def test_hop_and_boomerang(deal, ana, ben):
    await deal("R-hop R-rang Y1 Y2 | B1 B2")
    await ana.tap(ana.held("R-hop"))
    await ana.sees("Hop: The next player misses a turn.", "#bubble")
    await ana.tap(ana.held("R-rang"), ana.held("R-hop"))
    await ana.press("Discard")
    await ben.sees("You miss a turn", "#bubble")
    await ana.has_the_turn()
    await discard(ana, "R-rang")
    await ben.sees("The Boomerang sent the red Hop back to", "#bubble")
    await holds(ana, "R-hop Y1 Y2")
    await ben["#pile .tile"].hover()
    await ben.sees("Boomerang: Play turns round", "#bubble")


async def test_a_tile_is_tucked_in_secret_and_played_later(deal, ana, ben):
    await deal("R-pouch R13 Y1 Y2 | R1 B1 B2")
    await discard(ana, "R-pouch")
    await ana.tap(ana.held("R13"))
    await ben.sees("tucked a tile into their pouch", "#news")
    await expect(ben.page.get_by_label("has a tile in their pouch")).to_be_visible()
    await expect(ana.held("R13")).to_contain_text("pouch")
    await discard(ben, "R1")
    await ana.has_the_turn()
    await discard(ana, "R13")
    await holds(ana, "Y1 Y2")


async def test_the_dingo_is_offered_only_what_it_may_take(deal, ana, ben):
    await deal("R-dingo Y1 Y2 | B1 B2", melds="B5 B6 B7 B8 | G1 G2 G3")
    await discard(ana, "R-dingo")
    await expect(ana[".is-pickable"]).to_have_text(["5", "8"])
    await ana.tap(ana.laid("B6"), ana.laid("B8"))
    await holds(ana, "Y1 Y2 B8")
    await ben.sees("The Dingo took the blue 8", "#news")


async def test_everyone_picks_for_the_mob_at_once(deal, person, ana, ben):
    cy = await person(PHONE)
    await deal("R-mob Y1 Y2 | B1 B2 | G1 G2", cy)
    await discard(ana, "R-mob")
    for player, face in [(cy, "G2"), (ana, "Y2"), (ben, "B2")]:
        await player.sees("Pick a tile to pass on", "#prompt")
        await player.tap(player.held(face))
    for player in (cy, ana, ben):
        await player.press("Pass it on")
    await holds(ana, "Y1 G2")
    await holds(cy, "G1 B2")
    await ben.sees("passed you the yellow 2", "#bubble")
    assert "yellow 2" not in await cy["#log-entries"].text_content()

    await deal("R-swap Y1 | B1 | G1", cy)
    await discard(ana, "R-swap")
    await ana.press("Rumbaroo!")
    await ana.tap(ana[".choice-options button"].filter(has_text="Cy"))
    await holds(ana, "G1")
    await cy.sees("got your green 1, and you got the yellow 1", "#bubble")
    await ben.sees("swapped a tile", "#bubble")


async def test_dust_storm_and_didgeridoo(deal, ana, ben):
    await deal("R-dust Y1 Y1 | B1", melds="G6 G7 G8")
    await discard(ana, "R-dust")
    await ben.sees("Your blue 1 went under the pile. You drew green 10.", "#bubble")
    await holds(ana, "Y1 G9")

    await deal("B-didge Y1 Y2 | G9 B1 B2", melds="G6 G7 G8", pile=["B5"])
    await discard(ana, "B-didge")
    await ana.press("9")
    await ben.sees("green 9 went onto a meld", "#bubble")
    assert await ben.table() == "G6 G7 G8 G9"


async def test_a_croc_is_snapped_back_and_then_taken(deal, ana, ben):
    await deal("R-croc Y1 Y2 | G-croc B1 B2")
    await discard(ana, "R-croc")
    await ben.sees("Croc: 3", "#pile")
    await ben.tap(ben.held("G-croc"))
    await ben.press("Snap back")
    await ana.press("Take 6")
    await expect(ana["#slots .tile"]).to_have_count(8)


async def test_a_wild_is_swiped_with_one_tap_or_one_drop(deal, ana, ben):
    await deal("B6 Y1 | Y8 B1", melds="B5 J B7 | R8 B8 J")
    await ana.press("Swipe: blue 6")
    await ben.has_the_turn()
    await ben.drag(ben.held("Y8"), ben[".is-swipeable"])
    await ben.press("Swipe the Wild")
    await holds(ben, "J B1")
    await holds(ana, "J Y1")


async def test_a_last_tile_dropped_on_a_wild_goes_out_and_does_not_swipe(deal, ana):
    await deal("G8 | B1", melds="R8 B8 J")
    await ana.drag(ana.held("G8"), ana.laid("J"))
    await ana.press("Confirm")
    await ana.sees("You win round 1!")


async def test_a_lay_of_three_earns_a_free_action_and_the_call_stays_in_reach(deal, ana, ben):
    await deal("R1 R2 R3 Y1 | B1 B2")
    await ana.lay_out("R1", "R2", "R3")
    await ana.press("Confirm", "Rumbaroo!")
    await ana.tap(ana[".choice-options button"].filter(has_text="draws 2"))
    await expect(ben["#log-entries"]).to_contain_text("called “Rumbaroo!”")
    await holds(ben, "B1 B2 G9 G10")
    await holds(ana, "Y1")


async def test_a_forgotten_call_costs_two_and_a_last_tile_asks_nothing(deal, ana, ben):
    await deal("R9 Y1 | J")
    await discard(ana, "R9")
    await ana.sees("did not call", "#bubble")
    await holds(ana, "Y1 G9 G10")
    await ben.has_the_turn()
    await discard(ben, "J")
    await ben.sees("You win round 1!")
