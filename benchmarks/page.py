"""How smoothly a drag runs on a crowded table, and what the play page weighs.

Run with `.venv/bin/python -m benchmarks.page`. It needs Chromium on PATH and the `test` extra.
"""

import asyncio
import math
import shutil
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, async_playwright

from tests.support.browser import PHONE, Person, middle, sit_down
from tests.support.positions import crowded
from tests.support.servers import Server

DRAG_SECONDS = 5
LATE_MS = 25
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => (frameTimes.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
}"""


async def first_load(browser: Browser, server: Server, game: str) -> Person:
    """Seat two players, and print what the first one's browser fetched, with an empty cache."""
    pages = [await (await browser.new_context(**PHONE)).new_page() for _ in range(2)]
    people = [Person(page, touch=True) for page in pages]
    requests: list[Any] = []
    pages[0].on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108
    await sit_down(server, people, crowded(game), game)
    await pages[0].wait_for_load_state("networkidle")
    await pages[1].close()
    sizes = [await request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{game}: first load {total / 1000:.0f} KB in {len(sizes)} requests, headers included")
    return people[0]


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
    gaps = [later - earlier for earlier, later in pairwise(times)]
    print(
        f"  CPU slowed {slowdown}x: {1000 / statistics.mean(gaps):.1f} frames/s,",
        f"{sum(gap > LATE_MS for gap in gaps)} of {len(gaps)} late, longest {max(gaps):.0f} ms",
    )
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    await page.reload()
    await player.has_the_turn()


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for game in ("tile-rummy", "big-red"):
                player = await first_load(browser, server, game)
                await asyncio.sleep(2)  # Until the deal has landed.
                for slowdown in (1, 4):
                    await drag(player, slowdown)
                await player.page.close()


if __name__ == "__main__":
    asyncio.run(main())
