from playwright.async_api import expect

from tests.support.axe import audit
from tests.support.browser import run_out_the_clock, sit_down
from tests.support.positions import table, tiles

TABLE = "R4 R5 R6 R7 R8 | B3 J B5 | Y11 Y12 Y13"
POSITION = {
    "hands": [tiles("R6 B4 G1 G9 Y9"), tiles("G1 Y5 B9")],
    "table": table(TABLE),
    "pool": tiles("Y1 Y3 G13"),
}
LAID = {"R4 R5 R6", "R6 R7 R8", "B3 B4 B5", "Y11 Y12 Y13"}
BOX = "(element) => element.getBoundingClientRect().toJSON()"


async def is_at(person, words):
    await person.sees(words, "#hint-card")
    await expect(person["#spoken > :last-child"]).to_contain_text(words)


async def test_a_hint_is_followed_step_by_step_to_a_legal_confirm(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION, hints=True)
    felt = await ana["#felt"].evaluate(BOX)
    assert not await ana.page.evaluate(
        "performance.getEntriesByType('resource').some(({name}) => /hints\\/|advice/.test(name))"
    )
    await ana.press("Hint")
    await is_at(ana, "4 tiles can go down")
    await expect(ana["#slots .is-hinted"]).to_have_count(4)
    await expect(ana[".is-involved"]).to_have_count(0)
    await ana.press("Next")
    await is_at(ana, "2 melds are involved")
    await expect(ana[".is-involved"]).to_have_count(2)
    assert await ana.table() == TABLE
    await audit(ana)

    tables = [TABLE]
    for step in range(1, 6):
        await ana.press("Next step")
        await is_at(ana, f"Step {step} of 5")
        tables.append(await ana.table())
        assert (await ana["#hint-card"].evaluate(BOX))["bottom"] <= felt["top"]
    assert len(set(tables)) == 6
    for step in (4, 3):
        await ana.press("Previous step")
        await is_at(ana, f"Step {step} of 5")
        assert await ana.table() == tables[step]
    await ana.page.reload()
    await is_at(ana, "Step 3 of 5")
    await ana.press("Next", "Next")
    await is_at(ana, "Now confirm")
    assert await ana["#felt"].evaluate(BOX) == felt
    await ana.press("Confirm")
    await ben.has_the_turn()
    assert set((await ben.table()).split(" | ")) > LAID
    await ana.waits_for("Ben")
    assert await ana.rack() == ["G1"]
    await expect(ana["#hint-card, .is-hinted, .is-involved"]).to_have_count(0)


async def test_a_hint_goes_by_keys_and_keeps_up_with_the_players_own_moves(server, ana, ben):
    position = {**POSITION, "hands": [tiles("G7 G8 G9 G9 Y1"), tiles("B9")]}
    await sit_down(server, [ben, ana], position, hints=True, turn_seconds=60)
    keys = ben.page.keyboard
    for key, words in [
        ("h", "3 tiles can go down"),
        ("h", "Your rack is all you need"),
        ("h", "Your green 7 starts a new meld"),
        ("h", "Your green 8 goes beside the green 7"),
        ("p", "Step 1 of 3"),
        ("u", "Your rack is all you need"),
        ("h", "Step 1 of 3"),
        ("h", "Step 2 of 3"),
    ]:
        await keys.press(key)
        await is_at(ben, words)
    await ben.lay_out("Y1")
    await is_at(ben, "your own way")
    await keys.press("u")
    twin = ben['#slots [data-face="G9"]:not(.is-hinted)'].last
    await ben.tap(twin, ben['[data-meld="3"] .meld-handle'])
    await is_at(ben, "Step 3 of 3")
    await expect(ben["#melds .is-hinted"]).to_have_text("9")
    await keys.press("q")
    await expect(ben["#hint-card, .is-hinted"]).to_have_count(0)
    await keys.press("h")
    await is_at(ben, "Step 3 of 3")
    run_out_the_clock(server)
    await ben.sees("ran out of time", "#news")
    await expect(ben["#hint-card, .is-hinted"]).to_have_count(0)
    await expect(ben["#hint"]).to_be_disabled()


async def test_in_rumbaroo_a_hint_offers_a_discard_and_the_call(server, ana, ben):
    position = {**POSITION, "hands": [tiles("G1 Y7"), tiles("B9 B1")], "pile": ["G5"]}
    await sit_down(server, [ana, ben], position | {"table": ()}, "joey", hints=True)
    await ana.press("Hint")
    await is_at(ana, "Discard the green 1. It fits no meld. Call “Rumbaroo!” first.")
    await audit(ana)
    await ana.tap(ana["#call"])
    await expect(ana["#hint-card"]).not_to_contain_text("Call")
    await ana.tap(ana["#slots .is-hinted"], ana["#pile"])
    await ben.has_the_turn()
    await ana.waits_for("Ben")
    assert await ana.rack() == ["Y7"]
