"""One server and the tables seated at it. Stages add to them."""

import asyncio
import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Final, Generic, TypeVar

from django.db import transaction

from config.ops.loadtest import measuring, report, seeding
from config.ops.loadtest.measuring import Play
from config.ops.loadtest.plan import Plan
from config.ops.loadtest.seeding import Invitation
from config.ops.loadtest.server import Server
from config.ops.loadtest.tables import Table
from games.engine.catalogue import fullest_games

GAMES: Final = fullest_games()
TABLES_ARRIVING_AT_ONCE: Final = 4
ROOMS_A_TRANSACTION: Final = 50
WARM_UP_SECONDS: Final = 1

AnyTable = TypeVar("AnyTable", bound=Table)


@dataclass
class Hall(Generic[AnyTable]):
    name: str
    plan: Plan
    server: Server
    kind: type[AnyTable]
    make_room: Callable[[str], Invitation]
    tables: list[AnyTable] = field(default_factory=list)
    memory_when_warm: int = 0

    async def grow_to(self, rooms: int) -> None:
        """The first few play a little, so that what a process loads once is no socket's memory."""
        if not self.memory_when_warm:
            await self.seat(self.plan.few_rooms)
            await measuring.play(self.server, self.tables, pace=0.25, seconds=WARM_UP_SECONDS)
            self.memory_when_warm = self.server.memory_bytes()
        await self.seat(rooms)

    async def seat(self, rooms: int) -> None:
        door = asyncio.Semaphore(TABLES_ARRIVING_AT_ONCE)

        async def arrive(room: Invitation) -> AnyTable:
            async with door:
                return await self.kind().sit(self.server, room)

        while (missing := rooms - len(self.tables)) > 0:
            made = await asyncio.to_thread(self._seed, min(missing, ROOMS_A_TRANSACTION))
            self.tables += await asyncio.gather(*map(arrive, made))
        # A pause to collect the generator's own garbage would be counted against the server.
        gc.freeze()

    async def paced(self, pace: float | None = None) -> Play:
        pace = pace or self.plan.pace
        played = await measuring.play(
            self.server, self.tables, pace=pace, seconds=self.plan.seconds
        )
        self.report(f"every {pace:.2g} s", played)
        return played

    async def flat_out(self) -> Play:
        seconds = self.plan.seconds / 2
        played = await measuring.play(self.server, self.tables, pace=0, seconds=seconds)
        self.report("flat out", played)
        return played

    def report(self, how: str, played: Play) -> None:
        report.row(f"{self.name}, {len(self.tables)} rooms, {how}", played)

    def bytes_a_socket(self) -> float:
        sockets = sum(len(table.seats) for table in self.tables[self.plan.few_rooms :])
        return (self.server.memory_bytes() - self.memory_when_warm) / sockets if sockets else 0

    @transaction.atomic
    def _seed(self, count: int) -> list[Invitation]:
        first = len(self.tables)
        rooms = [self.make_room(game) for game in islice(cycle(GAMES), first, first + count)]
        seeding.drop_notices()
        seeding.restart_turns()
        return rooms
