"""`/healthz`: whether the database, the channel layer and the sweep all work."""

import asyncio
from contextlib import suppress
from typing import Final

from channels.layers import get_channel_layer
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.live.database_threads import in_thread
from games.models import Heartbeat
from games.play.clock import OUTAGE

PATIENCE_SECONDS: Final = 3
RESEND_SECONDS: Final = 0.2


@never_cache
async def healthz(_request: HttpRequest) -> JsonResponse:
    (database, age), layer = await asyncio.gather(_sweep_age(), _echoes())
    is_healthy = database and layer and age is not None and age <= OUTAGE.total_seconds()
    report = {"ok": is_healthy, "database": database, "channel_layer": layer, "sweep_age": age}
    return JsonResponse(report, status=200 if is_healthy else 503)


async def _sweep_age() -> tuple[bool, float | None]:
    """Whether the database answered, and the seconds since the last sweep, if one ever ran."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            swept = await in_thread(Heartbeat.objects.values_list("at", flat=True).first)
    except (Error, TimeoutError):
        return False, None
    return True, round((timezone.now() - swept).total_seconds(), 1) if swept else None


async def _echoes() -> bool:
    layer = get_channel_layer()
    assert layer
    heard = asyncio.Event()

    async def listen(channel: str) -> None:
        # Cancelled while it waits, which is what makes the Redis layer forget the channel.
        while True:
            await layer.receive(channel)
            heard.set()

    with suppress(Exception):
        async with asyncio.timeout(PATIENCE_SECONDS), asyncio.TaskGroup() as tasks:
            channel = await layer.new_channel()
            listening = tasks.create_task(listen(channel))
            # The first send can overtake the subscription.
            while not heard.is_set():
                await layer.send(channel, {"type": "echo"})
                with suppress(TimeoutError):
                    await asyncio.wait_for(heard.wait(), RESEND_SECONDS)
            listening.cancel()
    return heard.is_set()
