"""The stage in which a moderator announces something to every room, through the admin."""

import asyncio
import time
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Final
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import get_random_string

from config.ops.loadtest import measuring, seeding
from config.ops.loadtest.hall import Hall
from config.ops.loadtest.measuring import Play
from config.ops.loadtest.plan import RunFailed
from config.ops.loadtest.playing import PlayingTable
from config.ops.loadtest.report import milliseconds
from config.ops.loadtest.server import PATIENCE_SECONDS, Server

WORDS: Final = "The hall closes at ten."


async def moves_beside_an_announcement(hall: Hall[PlayingTable]) -> list[str]:
    """Play goes on, a pace at a time, until the last socket has heard it."""
    cookie, pace = await asyncio.to_thread(seeding.moderator), hall.plan.pace

    async def announce() -> float:
        began = time.perf_counter()
        await asyncio.to_thread(_post, hall.server, cookie)
        for table in hall.tables:
            await table.hears(WORDS)
        return time.perf_counter() - began

    announcing = asyncio.create_task(announce())
    parts: list[Play] = []
    while not announcing.done():
        parts.append(await measuring.play(hall.server, hall.tables, pace=pace, seconds=pace))
    seconds = await announcing
    latencies = [latency for part in parts for latency in part.latencies]
    cpu = sum(part.cpu_seconds for part in parts)
    hall.report("announcing", Play(latencies, sum(part.seconds for part in parts), cpu))
    return [
        (
            f"The announcement reached every socket in {seconds:.1f} s; "
            f"the slowest move meanwhile took {milliseconds(max(latencies))}"
        )
    ]


def _post(server: Server, cookie: str) -> None:
    token = get_random_string(32)
    form = urlencode({"text": WORDS, "reason": "A load test", "csrfmiddlewaretoken": token})
    headers = {
        "Cookie": f"{cookie}; {settings.CSRF_COOKIE_NAME}={token}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    admin = HTTPConnection(server.address, timeout=PATIENCE_SECONDS * 2)
    try:
        admin.request("POST", reverse("admin:lobby_siterules_do", args=["announce"]), form, headers)
        if (status := admin.getresponse().status) != HTTPStatus.FOUND:
            raise RunFailed(f"The admin answered the announcement with status {status}.")
    finally:
        admin.close()
