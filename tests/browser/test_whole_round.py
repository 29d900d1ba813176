import asyncio
import random

from playwright.async_api import expect

from games.engine.melds import arrange, fault, worth
from tests.support.browser import set_position
from tests.support.positions import tiles
from tests.support.random_play import new_melds

# Two full racks that simple play empties in a dozen turns.
DEAL = {
    "hands": [
        tiles("R8 R9 R10 R11 R12 B5 G5 Y5 G1 G2 Y7 Y8 B9 B13"),
        tiles("B10 B11 B12 R13 G13 Y13 Y1 Y2 R3 B3 R5 Y11 G6 R1"),
    ],
    "pool": tiles("Y9 B2 R7 G3 Y6 G4 B8 B7 Y10 Y3"),
    "opened": [False, False],
}


async def take_turn(player, rng, *, opened):
    """Lay new melds by tapping, and extend others by dragging. Returns whether any went down."""
    melds = new_melds(sorted(await player.rack()), rng)
    if not opened and sum(worth(arrange(meld)) for meld in melds) < 30:
        melds = []
    for meld in melds:
        await player.lay_out(*arrange(meld))
    laid = bool(melds)
    for face in sorted(await player.rack()) if opened else []:
        fits = [n for n, meld in enumerate(await player.melds()) if not fault([*meld, face])]
        if fits:
            await player.drag(player.held(face), player[f'[data-meld="{fits[0]}"]'])
            laid = True
    if player.touch:
        await asyncio.sleep(0.4)  # Any sooner, and this is the last turn's tap made double.
    await player.tap(player["#confirm" if laid else "#draw"])
    return laid


async def test_two_friends_play_a_round_to_its_end_and_then_a_rematch(server, ana, ben):
    await ben.join(await ana.open_room(server), "Ben")
    await ana.tap(ana["#open-settings"], ana.page.get_by_label("One round"))
    await ana.press("Start the match")
    await expect(ben["#table"]).to_be_visible()
    await set_position(server, DEAL, ana, ben)
    rng, opened, player = random.Random(0), set(), ben
    while await player.rack():
        player = ana if player is ben else ben
        await player.has_the_turn()
        if await take_turn(player, rng, opened=player in opened):
            opened.add(player)
        await expect(player["#whose-turn"]).not_to_have_text("Your turn")
        await expect(player["#whose-turn"]).not_to_have_text("Sending…")

    loser = ana if player is ben else ben
    points = sum(30 if face == "J" else int(face[1:]) for face in await loser.rack())
    assert opened == {ana, ben}
    await player.sees("You win the match!")
    await loser.sees(f"+{points}", ".is-winner")
    assert await ana.table() == await ben.table()

    await ana.press("Rematch")
    await ben.sees("Ready for a rematch")
    await ben.press("Rematch")
    for someone in (ana, ben):
        await expect(someone["#slots .tile"]).to_have_count(14)
        await expect(someone["#panel"]).to_be_hidden()
