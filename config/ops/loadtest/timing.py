"""The stage in which many turns run out in the same instant."""

import asyncio
from uuid import UUID

from django.utils import timezone

from config.ops.loadtest import measuring, seeding, shares
from config.ops.loadtest.hall import GAMES, Hall
from config.ops.loadtest.playing import PlayingTable
from config.ops.loadtest.report import percentile


async def deadlines_together(hall: Hall[PlayingTable]) -> list[str]:
    matches = await asyncio.to_thread(seeding.running_matches, hall.plan.deadlines, GAMES)
    before = shares.served_by_each()
    deadline = timezone.now() + measuring.NOTICE
    late = await measuring.lateness(matches, hall.tables, deadline=deadline)
    # Long enough for another sweep to serve one again, and for the last tasks to be counted.
    await asyncio.sleep(1.5)
    once = await asyncio.to_thread(seeding.timed_out_once, deadline, matches)
    seated = {UUID(table.view["id"]) for table in hall.tables}
    await asyncio.to_thread(seeding.stop_clocks, list(set(matches) - seated))
    findings = [
        (
            f"Timer lateness, {len(late)} deadlines together: p50 {percentile(late, 50):.1f} s, "
            f"last {max(late):.1f} s; {once} served exactly once"
        )
    ]
    if before:
        served = [now - then for now, then in zip(shares.served_by_each(), before, strict=True)]
        findings.append(f"Each worker's share: {', '.join(map(str, served))}")
    return findings
