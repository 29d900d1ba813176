"""The sweep: everything that happens because time has passed. It runs once a second."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from django.conf import settings
from django.db import close_old_connections

from games.actions.due_matches import (
    note_outage_since,
    serve_due,
    serve_due_matches,
    stamp_heartbeat,
)
from games.replays import backlog
from lobby.actions import presence
from lobby.events import results
from lobby.locked_room import locked_room
from lobby.models import EventTable, Lease, Room, Sanction
from lobby.moderation import people
from lobby.upkeep import cleanup, notifying, pulse, timers

logger = logging.getLogger(__name__)

PERIOD_SECONDS: Final = 1.0
SECONDS_TO_FINISH: Final = 5

# One for each job, so that none waits for another, or behind hints in the sockets' threads.
_THREADS: Final = ThreadPoolExecutor(max_workers=3, thread_name_prefix="upkeep")


def sweep() -> int:
    """Returns how many matches it served."""
    if stopped := pulse.stopped_at():
        note_outage_since(stopped)
        serve_due(Lease, presence.expire)
        return 0
    stamp_heartbeat()
    # Leases first: a match whose players have all gone must pause, not draw for them.
    serve_due(Lease, presence.expire)
    served = serve_due_matches()
    serve_due(Room, _settle_room)
    serve_due(EventTable, results.serve)
    serve_due(Sanction, people.note_lapse)
    backlog.dispatch()
    notifying.dispatch()
    return served


async def sweep_forever() -> None:
    """The embedded server's stand-in for Celery beat."""
    async with asyncio.TaskGroup() as jobs:
        jobs.create_task(_repeat(sweep, PERIOD_SECONDS))
        jobs.create_task(_repeat(timers.serve_timers.run, timers.PERIOD_SECONDS))
        jobs.create_task(_repeat(cleanup.clean_up, cleanup.PERIOD_SECONDS))


async def _repeat(job: Callable[[], object], seconds: float) -> None:
    while True:
        began = time.monotonic()
        running = asyncio.wrap_future(_THREADS.submit(_run, job))
        try:
            await asyncio.shield(running)
        except asyncio.CancelledError:
            # Left behind, it would hand work to threads that have shut down.
            await asyncio.wait([running], timeout=SECONDS_TO_FINISH)
            raise
        except Exception:
            logger.exception("%s failed, and will run again.", job.__name__)
        await asyncio.sleep(max(0, began + seconds - time.monotonic()))


def _run(job: Callable[[], object]) -> None:
    try:
        job()
    finally:
        if not settings.EMBEDDED:  # SQLite's connection is kept, and Postgres's given back.
            close_old_connections()


def _settle_room(room_id: int) -> None:
    with locked_room(room_id) as locked:
        locked.changed = locked.room.due_at is not None and locked.room.due_at <= locked.now
