"""Measuring a crowd's moves, a whole match's, and deadlines that fall together."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.utils import timezone

from config.ops.loadtest import seeding
from config.ops.loadtest.plan import RunFailed
from config.ops.loadtest.playing import PlayingTable
from config.ops.loadtest.server import PATIENCE_SECONDS, Server
from config.ops.loadtest.tables import Table

# These keep each socket under the site's limit on frames a second.
FASTEST_PACE: Final = 0.06
PACE_WHEN_TURNS_ROTATE: Final = 0.02
NOTICE: Final = timedelta(seconds=1)


@dataclass(frozen=True)
class Play:
    latencies: list[float]
    seconds: float
    cpu_seconds: float

    @property
    def cpu_a_move(self) -> float:
        return self.cpu_seconds / len(self.latencies)


async def play(server: Server, tables: Sequence[Table], *, pace: float, seconds: float) -> Play:
    """Each table moves once in every `pace`, at a random moment, so moves bunch as people's do."""
    pace = min(max(pace, FASTEST_PACE), seconds)
    dice = random.Random(0)  # noqa: S311
    latencies: list[float] = []
    began, cpu_before = time.perf_counter(), server.cpu_seconds()

    async def keep_moving(table: Table) -> None:
        for beat in range(round(seconds / pace)):
            await asyncio.sleep(began + (beat + dice.random()) * pace - time.perf_counter())
            latencies.append(await table.move())
            if time.perf_counter() > began + seconds:
                return

    await asyncio.gather(*map(keep_moving, tables))
    return Play(latencies, time.perf_counter() - began, server.cpu_seconds() - cpu_before)


async def first_and_last_moves(
    server: Server, table: PlayingTable, *, seconds: float
) -> tuple[float, float, int]:
    """CPU a move in the first and the last quarter of whole matches, and the moves in each."""
    first, last, moves = 0.0, 0.0, 0
    end = time.perf_counter() + seconds
    while not moves or time.perf_counter() < end:
        readings = [server.cpu_seconds()]
        while len(readings) == 1 or not table.is_over:
            await asyncio.gather(table.move(), asyncio.sleep(PACE_WHEN_TURNS_ROTATE))
            readings.append(server.cpu_seconds())
        quarter = len(readings) // 4
        # From after the first move, whose reading includes the rematch's deal.
        first += readings[quarter + 1] - readings[1]
        last += readings[-1] - readings[-1 - quarter]
        moves += quarter
    return first / moves, last / moves, moves


async def lateness(
    matches: Sequence[UUID], tables: Sequence[PlayingTable], *, deadline: datetime | None = None
) -> list[float]:
    """Seconds from one shared deadline until each timeout reached its last seat, or was stored."""
    deadline = deadline or timezone.now() + NOTICE
    by_counter = time.perf_counter() + (deadline - timezone.now()).total_seconds()
    watched = {UUID(table.view["id"]): (table, table.view["version"]) for table in tables}
    await asyncio.to_thread(seeding.end_turns_at, deadline, matches)
    stored = {}
    if unwatched := [match for match in matches if match not in watched]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await asyncio.to_thread(seeding.is_any_turn_ending_at, deadline):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        stored = await asyncio.to_thread(seeding.timeouts_since, deadline, unwatched)
        if missed := len(unwatched) - len(stored):
            raise RunFailed(f"{missed} deadlines were never served.")

    async def late_by(match: UUID) -> float:
        if match not in watched:
            return (stored[match] - deadline).total_seconds()
        table, version = watched[match]
        await table.reaches(version + 1)
        return max(seat.seen_at for seat in table.seats) - by_counter

    return [await late_by(match) for match in matches]
