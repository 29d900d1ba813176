"""How smoothly a drag and the moments run on a crowded table, and what the play page weighs.

Run with `.venv/bin/python -m benchmarks.page`. It needs Chromium on PATH and the `test` extra.
With `--weight` it only weighs the heavier game's page, in each language.
"""

import asyncio
import math
import statistics
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, async_playwright

from tests.support.browser import PHONE, Person, middle, sit_down
from tests.support.chromium import CHROMIUM, HOW_TO_GET_IT
from tests.support.moments import ACTION_TILES, send_move, share_the_socket
from tests.support.positions import crowded, table
from tests.support.servers import Server

LANGUAGES = ("en", "nl", "de", "fr", "es", "pt-BR", "pl", "ko", "he")
DRAG_SECONDS = 5
MOMENT_SECONDS = 1.6
CELEBRATION_SECONDS = 6.5
LATE_MS = 25
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    cancelAnimationFrame(window.nextFrame);
    const note = (time) => (frameTimes.push(time), (nextFrame = requestAnimationFrame(note)));
    window.nextFrame = requestAnimationFrame(note);
}"""


async def first_load(browser: Browser, server: Server, game: str, language: str = "en") -> Person:
    """Seat two players, and print what the first one's browser fetched, with an empty cache."""
    contexts = [await browser.new_context(**PHONE, locale=language) for _ in range(2)]
    pages = [await context.new_page() for context in contexts]
    people = [Person(page, touch=True) for page in pages]
    requests: list[Any] = []
    pages[0].on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108
    await sit_down(server, people, crowded(game), game)
    await pages[0].wait_for_load_state("networkidle")
    await pages[1].close()
    sizes = [await request.sizes() for request in requests]
    weights = [(size["responseBodySize"] + size["responseHeadersSize"]) / 1000 for size in sizes]
    fonts, faces, words = (
        sum(weight for weight, got in zip(weights, requests, strict=True) if folder in got.url)
        for folder in ("/fonts/", "/faces/", "/words/")
    )
    headers = sum(size["responseHeadersSize"] for size in sizes) / 1000
    assert fonts, "the font was not fetched"
    assert faces, "no face was fetched"
    print(
        f"{game}, {language}: first load {sum(weights):.0f} KB in {len(sizes)} requests, of which",
        f"headers {headers:.0f} KB, fonts {fonts:.0f} KB, faces {faces:.0f} KB",
        f"and the scripts' translations {words:.0f} KB",
    )
    return people[0]


def gaps_between(times: list[float]) -> list[float]:
    return [later - earlier for earlier, later in pairwise(times)]


def report(label: str, gaps: list[float]) -> None:
    print(
        f"  {label}: {1000 / statistics.mean(gaps):.1f} frames/s,",
        f"{sum(gap > LATE_MS for gap in gaps)} of {len(gaps)} late, longest {max(gaps):.0f} ms",
    )


async def drag(player: Person, slowdown: int) -> None:
    """Carry a rack tile round and round the felt, with a touch event for every frame."""
    page = player.page
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    async def touch(kind: str, *points: tuple[float, float]) -> None:
        at = [{"x": x, "y": y} for x, y in points]
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    x, y = await middle(player["#felt"])
    await touch("touchStart", await middle(player.held("R5")))
    await page.evaluate(RECORD_FRAMES)
    clock = asyncio.get_running_loop().time
    began = clock()
    while (elapsed := clock() - began) < DRAG_SECONDS:
        await touch("touchMove", (x + 130 * math.cos(elapsed * 4), y + 70 * math.sin(elapsed * 4)))
    times = await page.evaluate("frameTimes")
    assert await player[".load"].count() == 1, "the tile was not being carried"
    await touch("touchCancel")
    report(f"drag, CPU slowed {slowdown}x", gaps_between(times))
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    await page.reload()
    await player.has_the_turn()


async def moments(browser: Browser, server: Server, slowdown: int) -> None:
    """Watch each action tile, and then the end of a match, from the move's arrival onward."""
    contexts = [
        await browser.new_context(**PHONE, reduced_motion=motion)
        for motion in ("no-preference", "reduce")
    ]
    pages = [await context.new_page() for context in contexts]
    people = [Person(page, touch=True) for page in pages]
    for page in pages:
        await share_the_socket(page)
    devtools = await contexts[0].new_cdp_session(pages[0])

    async def deal(position: dict[str, Any], game: str) -> None:
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        await sit_down(server, people, position, game, target=None)
        await people[0].tap(people[0]["#whose-turn"])  # Sound begins only after a tap.
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    async def watch(seat: int, move: dict[str, Any], seconds: float) -> list[float]:
        await pages[0].evaluate(RECORD_FRAMES)
        await send_move(pages[seat], move)
        await asyncio.sleep(seconds)
        return gaps_between(await pages[0].evaluate("frameTimes"))

    print(f"moments on a crowded table, CPU slowed {slowdown}x")
    position, turns = ACTION_TILES
    melds = crowded().table
    await deal({**position, "table": (*position["table"], *melds[2:])}, "big-red")
    every_gap = []
    for seat, move, name in turns:
        gaps = await watch(seat, move, MOMENT_SECONDS)
        if name:
            report(name, gaps)
            every_gap += gaps
    report("all of those", every_gap)
    hands = table("R10 R11 R12 | B1 B2 B4 B7 G3 G5 G9 G13 R2 R7 Y1 Y6 Y8 J")
    await deal({"hands": hands, "table": melds}, "tile-rummy")
    last_lay = {"do": "lay", "table": (*melds, hands[0])}
    report("going out, counting and celebrating", await watch(0, last_lay, CELEBRATION_SECONDS))
    for context in contexts:
        await context.close()


async def main() -> None:
    if not CHROMIUM:
        raise SystemExit(HOW_TO_GET_IT)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            for language in LANGUAGES:
                await (await first_load(browser, server, "big-red", language)).page.close()
            if "--weight" in sys.argv:
                return
            for game in ("tile-rummy", "big-red"):
                player = await first_load(browser, server, game)
                await asyncio.sleep(2)  # Until the deal has landed.
                for slowdown in (1, 4):
                    await drag(player, slowdown)
                await player.page.close()
            await moments(browser, server, 4)


if __name__ == "__main__":
    asyncio.run(main())
