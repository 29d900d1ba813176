"""A run from start to end: the baseline's server, then the real one."""

import asyncio
import gc
import os
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import Final, TypeVar

from django.conf import settings

from config.command.banner import say
from config.command.processes import allow_many_sockets
from config.ops.loadtest import measuring, report, seeding
from config.ops.loadtest.measuring import Play
from config.ops.loadtest.plan import Plan
from config.ops.loadtest.playing import PlayingTable
from config.ops.loadtest.report import milliseconds, percentile, ratio
from config.ops.loadtest.seeding import Invitation
from config.ops.loadtest.server import Server, serving
from config.ops.loadtest.tables import Table
from games.engine.catalogue import fullest_games

GAMES: Final = fullest_games()
TABLES_ARRIVING_AT_ONCE: Final = 4
WARM_UP_SECONDS: Final = 1

AnyTable = TypeVar("AnyTable", bound=Table)


async def run_stages(plan: Plan) -> None:
    allow_many_sockets()
    way = "embedded" if settings.EMBEDDED else "full stack"
    say(f"One web process, {way}; {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}.\n")
    report.heading()
    bare_rooms = await _seed(seeding.bare_room, plan.rooms)
    async with serving("config.ops.loadtest.baseline", with_timers=False) as server:
        tables = await _seat(Table, server, bare_rooms)
        baseline = await _crowd("Baseline", plan, server, tables)
    rooms = await _seed(seeding.dealt_room, plan.rooms + 1)
    async with serving("config", with_timers=True) as server:
        await _measure_the_site(plan, server, rooms, baseline)


async def _measure_the_site(
    plan: Plan, server: Server, rooms: list[Invitation], baseline: tuple[Play, Play]
) -> None:
    lone = await PlayingTable().sit(server, rooms.pop(0))
    first, last, moves = await measuring.first_and_last_moves(server, lone, seconds=plan.seconds)

    tables = await _seat(PlayingTable, server, rooms[: plan.few_rooms])
    # As many moves a second as the crowd will make, so that only the number of rooms differs.
    few = await _paced("Meldhall", plan, server, tables, plan.pace * len(tables) / plan.rooms)
    memory_before = server.memory_bytes()
    latecomers = await _seat(PlayingTable, server, rooms[plan.few_rooms :])
    tables += latecomers
    paced, flat_out = await _crowd("Meldhall", plan, server, tables)
    growth = server.memory_bytes() - memory_before

    matches = await asyncio.to_thread(seeding.running_matches, plan.deadlines, GAMES)
    late = await measuring.lateness(matches, tables)

    say(
        f"\nCPU a move, against the baseline's: {ratio(paced.cpu_a_move, baseline[0].cpu_a_move)} "
        f"paced, {ratio(flat_out.cpu_a_move, baseline[1].cpu_a_move)} flat out\n"
        f"CPU a move, {plan.rooms} rooms against {plan.few_rooms}: "
        f"{ratio(paced.cpu_a_move, few.cpu_a_move)}\n"
        f"CPU a move, a match's last quarter against its first: {ratio(last, first)} "
        f"({milliseconds(last)} and {milliseconds(first)}, {moves} moves each)\n"
        f"Timer lateness, {len(late)} deadlines together: "
        f"p50 {percentile(late, 50):.1f} s, last {max(late):.1f} s"
    )
    if latecomers:
        sockets = sum(len(table.seats) for table in latecomers)
        say(f"Memory a socket: {growth / sockets / 1000:.0f} KB")


async def _crowd(
    name: str, plan: Plan, server: Server, tables: Sequence[Table]
) -> tuple[Play, Play]:
    paced = await _paced(name, plan, server, tables, plan.pace)
    flat_out = await measuring.play(server, tables, pace=0, seconds=plan.seconds / 2)
    report.row(f"{name}, {len(tables)} rooms, flat out", flat_out)
    return paced, flat_out


async def _paced(
    name: str, plan: Plan, server: Server, tables: Sequence[Table], pace: float
) -> Play:
    await measuring.play(server, tables[: plan.few_rooms], pace=0.5, seconds=WARM_UP_SECONDS)
    played = await measuring.play(server, tables, pace=pace, seconds=plan.seconds)
    report.row(f"{name}, {len(tables)} rooms, every {pace:.2g} s", played)
    return played


async def _seed(make: Callable[[str], Invitation], count: int) -> list[Invitation]:
    return [await asyncio.to_thread(make, game) for game in islice(cycle(GAMES), count)]


async def _seat(kind: type[AnyTable], server: Server, rooms: list[Invitation]) -> list[AnyTable]:
    door = asyncio.Semaphore(TABLES_ARRIVING_AT_ONCE)

    async def arrive(room: Invitation) -> AnyTable:
        async with door:
            return await kind().sit(server, room)

    tables = await asyncio.gather(*map(arrive, rooms))
    # A pause to collect the generator's own garbage would be counted against the server.
    gc.freeze()
    return tables
