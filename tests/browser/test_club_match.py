"""Six people, two at browsers and four on sockets, play the Club preset to its end."""

import json
from contextlib import AsyncExitStack
from uuid import UUID, uuid4

import msgspec
from playwright.async_api import expect

from tests.support.browser import deal_to_guests, newest_match, open_table, query
from tests.support.positions import build_state, tiles
from tests.support.visitor import next_message

CLUB = {"joker": 50, "unopened": 100, "scoring": "plus-minus"}
MINUS = "\N{MINUS SIGN}"
FULL_TABLE = [[f"{c}{n}" for c in "RBGY"] for n in range(1, 13) for _ in range(3)] + [
    tiles("R13 B13 G13"),
    tiles("R13 B13 Y13"),
]
CLIPPED = """(parts) => parts.filter((part) => {
    const [own, seat] = [part, part.closest('.seat')].map((box) => box.getBoundingClientRect());
    return part.scrollWidth > part.clientWidth || own.left < seat.left || own.right > seat.right;
}).map((part) => part.textContent)"""


def hands(text):
    return [tiles(hand) for hand in text.split("|")]


# In each, Ben starts and Ana moves last. Then come her lay, and what each seat gains.
ROUNDS = [
    (
        {
            "hands": hands("R10 R11 R12 | J B2 | G5 | Y7 | B9 | G3"),
            "pool": tiles("R1 B1 G1 Y1 R2 R3"),
            "opened": [False, True, False, True, True, True],
        },
        tiles("R10 R11 R12"),
        [176, -53, -100, -8, -10, -5],
    ),
    # Everyone passes. Cy's 1 would be the lowest hand, had she opened.
    (
        {
            "hands": hands("J J | B2 | G1 | Y7 | B9 | G3"),
            "opened": [True, True, False, *[True] * 3],
        },
        None,
        [-98, 209, -98, -5, -7, -1],
    ),
    (
        {"hands": hands("G13 Y13 J | J | J | J | R13 | B13"), "table": FULL_TABLE},
        tiles("G13 Y13 J"),
        [176, -50, -50, -50, -13, -13],
    ),
]


def figure(score):
    return str(score).replace("-", MINUS)


async def stage(server, number, position, people):
    """Put a short ending in place of this round's deal."""
    state = msgspec.json.encode(build_state("tile-rummy", {"turn": 1, **position}, CLUB)).decode()
    sql = "UPDATE games_round SET state = ?, dealt = ? WHERE match_id = ? AND number = ?"
    query(server, sql, state, state, newest_match(server)[0], number)
    for person in people:
        await person.page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
        await person.page.reload()


async def command(socket, kind, **fields):
    await socket.send(json.dumps({"type": kind, "id": uuid4().hex, **fields}))
    await next_message(socket, "ack")


async def draw(socket, number, seat):
    view = await next_message(
        socket,
        "match",
        # Seat 1 has turn 1, which tells these views from those of the real deal.
        lambda view: (view["round"]["number"], view["round"]["turn"]) == (number, seat),
    )
    await command(socket, "move", match=view["id"], round=number, turn=seat, move={"do": "draw"})


async def test_six_people_play_the_club_preset_to_its_history(server, ana, ben, tmp_path):
    async def photograph(name):
        await ana.page.screenshot(path=tmp_path / f"{name}.png")

    room, guests = await deal_to_guests(server, 6, preset="club")
    match, totals = str(UUID(newest_match(server)[0])), [0] * 6
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(guest.socket(room)) for guest in guests[2:]]
        await open_table(server, room, [ana, ben], guests[:2])
        await ana.sees("Plus-minus scoring", "#note")
        await photograph("deal")
        await ana.press("Menu")
        await ana.sees("Round 1 of 3", "#menu")
        await ana.sees("A joker in hand counts 50", "#menu")
        await photograph("menu")

        for number, (position, lay, gains) in enumerate(ROUNDS, 1):
            await ana.sees(f"Round {number} of 3 was dealt", "#news")
            await stage(server, number, position, [ana, ben])
            await ben.has_the_turn()
            await ben.tap(ben["#draw"])
            for seat, socket in enumerate(sockets, 2):
                await draw(socket, number, seat)
            await ana.has_the_turn()
            assert await ana[".seat-score, .seat-word, .badge"].evaluate_all(CLIPPED) == []
            await expect(ana["#melds .tile"]).to_have_count(150 if "table" in position else 0)
            await photograph(f"table-{number}")
            if lay:
                await ana.lay_out(*lay)
            await ana.tap(ana["#confirm" if lay else "#draw"])

            await ana.sees(f"Round {number} of 3", ".results-head")
            totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
            rows = sorted(zip(totals, gains, strict=True), key=lambda row: -row[0])
            await expect(ana[".counter"]).to_have_text([figure(total) for total, _ in rows])
            await expect(ana[".standing b"]).to_have_text([figure(f"{gain:+}") for _, gain in rows])
            await photograph(f"results-{number}")
            if number < len(ROUNDS):
                await ana.sees("100, unopened", '[data-standing="2"]')
                for socket in sockets:
                    await command(socket, "ready", match=match, round=number)
                await ana.press("Next round")
                await ben.press("Next round")

    await ben.sees("wins the match", ".results-head")
    await ana.page.goto(f"{server.url}/matches/{match}/")
    await expect(ana[".placings .entry-score strong"]).to_have_text(
        [figure(f"{total} pts") for total in (254, 106, -19, -30, -63, -248)]
    )
    await photograph("history")

    await ana.page.goto(f"{server.url}/matches/{match}/rounds/3/")
    await ana["#scrub"].press("End")
    await ana.sees(figure("-248 pts"), '[data-seat="2"]')
    await photograph("replay")
    await ana.press("Review")
    await ana.sees("Plus-minus scoring", "#review")
