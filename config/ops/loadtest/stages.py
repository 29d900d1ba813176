"""A run from start to end: the baseline's server, then the real one."""

import asyncio
import os
from dataclasses import dataclass
from typing import Final

from django.conf import settings
from django.db import connection

from config.command.banner import say
from config.command.processes import allow_many_sockets
from config.ops.loadtest import announcing, measuring, report, seeding, thinking, timing
from config.ops.loadtest.hall import GAMES as GAMES  # noqa: PLC0414 - released here
from config.ops.loadtest.hall import TABLES_ARRIVING_AT_ONCE as TABLES_ARRIVING_AT_ONCE  # noqa: PLC0414
from config.ops.loadtest.hall import WARM_UP_SECONDS as WARM_UP_SECONDS  # noqa: PLC0414
from config.ops.loadtest.hall import AnyTable as AnyTable  # noqa: PLC0414
from config.ops.loadtest.hall import Hall
from config.ops.loadtest.measuring import Play
from config.ops.loadtest.plan import STAGES, Plan
from config.ops.loadtest.playing import PlayingTable
from config.ops.loadtest.report import milliseconds, percentile, ratio
from config.ops.loadtest.server import serving
from config.ops.loadtest.tables import Table

SLOWEST_P99: Final = 0.25


async def run_stages(plan: Plan) -> None:
    allow_many_sockets()
    way = "embedded" if settings.EMBEDDED else "full stack"
    say(f"One web process, {way}; {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}.")
    say(f"{await asyncio.to_thread(_durability)}\n")
    report.heading()
    baseline = await _baseline(plan) if {"moves", "crowd"} & set(plan.stages) else {}
    async with serving("config", with_timers=True) as server:
        run = _Run(plan, Hall("Meldhall", plan, server, PlayingTable, seeding.dealt_room), baseline)
        for stage in STAGES:
            if stage in plan.stages:
                for finding in await getattr(run, stage)():
                    say(f"  {finding}")


async def _baseline(plan: Plan) -> dict[str, Play]:
    played: dict[str, Play] = {}
    async with serving("config.ops.loadtest.baseline", with_timers=False) as server:
        hall = Hall("Baseline", plan, server, Table, seeding.bare_room)
        if "moves" in plan.stages:
            await hall.grow_to(plan.rooms)
            played |= {"paced": await hall.paced(), "flat out": await hall.flat_out()}
        if "crowd" in plan.stages:
            await hall.grow_to(plan.crowd_rooms)
            played["crowd"] = await hall.paced()
            say(f"  {_memory(hall.bytes_a_socket())}")
    return played


@dataclass
class _Run:
    """A method for each stage, which prints its rows and returns its findings."""

    plan: Plan
    hall: Hall[PlayingTable]
    baseline: dict[str, Play]
    few: Play | None = None

    async def growth(self) -> list[str]:
        plan, hall = self.plan, self.hall
        await hall.seat(1)
        first, last, moves = await measuring.first_and_last_moves(
            hall.server, hall.tables[0], seconds=plan.seconds
        )
        await hall.grow_to(plan.few_rooms)
        # As many moves a second as all the rooms will make, so that only their number differs.
        self.few = await hall.paced(plan.pace * plan.few_rooms / plan.rooms)
        return [
            (
                f"CPU a move, a match's last quarter against its first: {ratio(last, first)} "
                f"({milliseconds(last)} and {milliseconds(first)}, {moves} moves each)"
            )
        ]

    async def moves(self) -> list[str]:
        await self.hall.grow_to(self.plan.rooms)
        paced, flat_out = await self.hall.paced(), await self.hall.flat_out()
        findings = [
            (
                f"CPU a move, against the baseline's: {self._against('paced', paced)} paced, "
                f"{self._against('flat out', flat_out)} flat out"
            ),
            _memory(self.hall.bytes_a_socket()),
        ]
        if self.few:
            findings.append(
                f"CPU a move, {self.plan.rooms} rooms against {self.plan.few_rooms}: "
                f"{ratio(paced.cpu_a_move, self.few.cpu_a_move)}"
            )
        return findings

    async def deadlines(self) -> list[str]:
        await self.hall.grow_to(self.plan.rooms)
        return await timing.deadlines_together(self.hall)

    async def rivals(self) -> list[str]:
        await self.hall.grow_to(self.plan.few_rooms)
        return await thinking.timers_beside_rivals(self.hall)

    async def crowd(self) -> list[str]:
        await self.hall.grow_to(self.plan.crowd_rooms)
        played = await self.hall.paced()
        return [
            f"CPU a move, against the baseline's: {self._against('crowd', played)}",
            _memory(self.hall.bytes_a_socket()),
        ]

    async def announcement(self) -> list[str]:
        await self.hall.grow_to(self.plan.crowd_rooms)
        if "crowd" not in self.plan.stages:
            await self.hall.paced()
        return await announcing.moves_beside_an_announcement(self.hall)

    async def limit(self) -> list[str]:
        plan, held = self.plan, 0
        label = f"Most rooms with a p99 under {milliseconds(SLOWEST_P99)}"
        for rooms in range(max(len(self.hall.tables), plan.rooms), plan.most_rooms + 1, plan.rooms):
            await self.hall.grow_to(rooms)
            if percentile((await self.hall.paced()).latencies, 99) >= SLOWEST_P99:
                return [f"{label}: {held or f'fewer than {rooms}'}"]
            held = rooms
        return [f"{label}: {held}, and no more were tried"]

    def _against(self, name: str, played: Play) -> str:
        return ratio(played.cpu_a_move, self.baseline[name].cpu_a_move)


def _memory(size: float) -> str:
    return f"Memory a socket: {size / 1000:.0f} KB" if size else "Memory a socket: unknown"


def _durability() -> str:
    with connection.cursor() as cursor:

        def read(query: str) -> object:
            cursor.execute(query)
            return cursor.fetchone()[0]

        if settings.EMBEDDED:
            level = ("OFF", "NORMAL", "FULL", "EXTRA")[int(str(read("PRAGMA synchronous")))]
            return f"SQLite: synchronous {level}."
        return (
            f"Postgres: fsync {read('SHOW fsync')}, "
            f"synchronous_commit {read('SHOW synchronous_commit')}."
        )
