"""A newcomer on a phone finishes each game's first lesson, by taps alone and by keys alone."""

import pytest
from playwright.async_api import expect

from tests.support.axe import audit

MOST_PRESSES = 60


class Fingers:
    def __init__(self, person):
        self.person = person

    async def use(self, *targets):
        await self.person.tap(*targets)

    async def press(self, *names):
        await self.use(*map(self.person.button, names))

    async def pick(self, faces):
        for face in faces.split():
            await self.use(self.person[f'#slots [data-face="{face}"][aria-pressed="false"]'].first)

    async def lay(self, faces):
        await self.pick(faces)
        await self.press("New meld")

    async def go_on(self):
        await self.person.sees("That’s it", "#coach")
        await self.press("Next")


class Keys(Fingers):
    LETTERS = {"Confirm": "c", "Draw": "d", "Discard": "x", "Rumbaroo!": "b", "New meld": "n"}

    async def use(self, *targets):
        for target in targets:
            await expect(target).to_be_enabled()
            for _ in range(MOST_PRESSES):
                key = await target.evaluate(NEXT_KEY)
                await self.person.page.keyboard.press(key)
                if key == "Enter":
                    break
            else:
                pytest.fail(f"The keys never reached {target}")

    async def press(self, *names):
        for name in names:
            if name in self.LETTERS:
                await expect(self.person["#whose-turn"]).to_have_text("Your turn")
                await self.person.page.keyboard.press(self.LETTERS[name])
            else:
                await self.use(self.person.button(name))


# Tab leads to the rack or the felt, and the arrows along it.
NEXT_KEY = """(target) => {
    const focused = document.activeElement;
    if (focused === target) return "Enter";
    const isLater = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    const isBeside = target.closest("#slots, #melds")?.contains(focused);
    if (isBeside) return isLater ? "ArrowRight" : "ArrowLeft";
    return isLater ? "Tab" : "Shift+Tab";
}"""
each_way = pytest.mark.parametrize("way", [Fingers, Keys])


async def start(person, server, game):
    await person.page.goto(server.url)
    await person.tap(person[".game-card"].filter(has_text=game).get_by_text("Learn it in one hand"))
    await person.sees("1 of", "#coach")


@each_way
async def test_tile_rummy_in_one_hand_leads_to_a_first_match(server, ana, way):
    await start(ana, server, "Tile Rummy")
    hands = way(ana)
    for meld in ("R10 R11 R12", "R2 B2 G2 Y2", None, "G4 J G6"):
        if meld:
            await hands.lay(meld)
        await hands.press("Confirm" if meld else "Draw")
        await hands.go_on()
    for face, beside in [("B5", "B6"), ("B4", "B6"), ("B13", "R13")]:
        await hands.pick(face)
        await hands.use(ana.laid(beside))
    await hands.press("Confirm")
    await hands.go_on()
    await hands.use(ana.laid("B9"))
    await hands.lay("G9 Y9")
    await hands.press("Confirm")
    await ana.sees("You can play!", "#coach")
    await hands.press("Play a first match")
    await expect(ana["#room #slots .tile"]).to_have_count(14)
    await ana.page.goto(f"{server.url}/learn/")
    await ana.sees("1 of 4 done")


@each_way
async def test_rumbaroo_in_one_hand(server, ana, way):
    await start(ana, server, "Rumbaroo")
    hands = way(ana)

    async def discard(face):
        await hands.pick(face)
        await hands.press("Discard")

    for face in ("R12", "B2"):
        await discard(face)
        await hands.go_on()
    await hands.lay("G7 G8 G9 G10")
    await hands.lay("Y7 Y8 Y9")
    await hands.press("Confirm")
    await hands.use(ana["#choice button"].filter(has_text="draws 2"))
    await hands.go_on()
    await hands.press("Draw")
    await expect(ana.held("B13")).to_have_attribute("aria-pressed", "true")
    await hands.press("Discard")
    await hands.go_on()
    await discard("Y-hop")
    await hands.go_on()
    await hands.press("Rumbaroo!")
    await expect(ana["#call"]).to_have_attribute("aria-pressed", "true")
    await discard("Y11")
    await hands.go_on()
    await discard("Y11")
    await ana.sees("You can play!", "#coach")


async def test_a_wrong_move_is_answered_and_a_reload_keeps_the_step_and_the_draft(server, ana):
    await ana.page.goto(f"{server.url}/learn/tile-rummy/one-hand/?step=2")
    await ana.lay_out("R2", "B2", "G2")
    await ana.page.reload()
    await ana.sees("2 of 6", "#coach")
    await ana.press("Confirm")
    await ana.sees("all four 2s", "#coach")
    await audit(ana)
    await ana.press("Try again")
    await ana.has_the_turn()
    assert await ana.table() == "R10 R11 R12"
    await ana.page.goto(f"{server.url}/learn/")
    await audit(ana)
