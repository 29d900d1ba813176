"""The stage in which the solver is kept busy, while other rooms' turns run out."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Final
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils import timezone

from config.ops.loadtest import measuring, seeding
from config.ops.loadtest.hall import GAMES, Hall
from config.ops.loadtest.playing import DICE, PlayingTable, choose
from config.ops.loadtest.report import percentile
from games.actions.locked_match import locked_match
from games.engine.rivals import choose_move
from games.models import Move, Review, Tally
from games.play import rounds

WATCHED_ROOMS: Final = 10
ROUNDS_TO_REVIEW: Final = 4


async def timers_beside_rivals(hall: Hall[PlayingTable]) -> list[str]:
    plan = hall.plan
    games = GAMES * ROUNDS_TO_REVIEW
    to_review = min(ROUNDS_TO_REVIEW, plan.rival_rooms)
    finished = [await asyncio.to_thread(_finished_round, game) for game in games[:to_review]]
    solo = Hall("", plan, hall.server, PlayingTable, partial(seeding.dealt_room, experts=True))
    await solo.seat(plan.rival_rooms)
    done: Counter[str] = Counter()
    began, end = timezone.now(), time.perf_counter() + plan.seconds
    async with asyncio.TaskGroup() as group:
        load = [group.create_task(_play_with_hints(table, done)) for table in solo.tables]
        load.append(group.create_task(_keep_reviewing(finished, done)))
        watched = hall.tables[:WATCHED_ROOMS]
        each = await asyncio.gather(*(_time_out_until(end, table) for table in watched))
        for task in load:
            task.cancel()
    await asyncio.to_thread(seeding.stop_clocks, [UUID(table.view["id"]) for table in solo.tables])
    turns = await asyncio.to_thread(Move.objects.filter(by_rival=True, made_at__gte=began).count)
    late = [seconds for of_a_table in each for seconds in of_a_table]
    return [
        (
            f"Beside {len(solo.tables)} rooms with Experts ({turns} rivals' moves, "
            f"{done['hints']} hints, {done['busy']} refused as busy, {done['reviews']} reviews):"
        ),
        (
            f"Timer lateness, {len(late)} timers of other rooms: "
            f"p50 {percentile(late, 50):.2f} s, worst {max(late):.2f} s"
        ),
    ]


async def _time_out_until(end: float, table: PlayingTable) -> list[float]:
    late: list[float] = []
    while not late or time.perf_counter() < end:
        if table.view["round"]["outcome"]:
            await table.ask_for_the_next_deal()
        # At any point between two sweeps.
        deadline = timezone.now() + measuring.NOTICE + timedelta(seconds=DICE.random())
        late += await measuring.lateness([UUID(table.view["id"])], [table], deadline=deadline)
    return late


async def _play_with_hints(table: PlayingTable, done: Counter[str]) -> None:
    """The one person asks for a hint before each move."""
    seat = table.seats[0]
    while True:
        await table.until(lambda view: view["round"]["outcome"] or 0 in view["round"]["waiting"])
        if table.view["round"]["outcome"]:
            await table.ask_for_the_next_deal()
            continue
        move = choose(seat.view)
        hint = {name: move[name] for name in ("match", "round", "turn")}
        answer = await table.ask(seat, {"type": "hint", "steps": True, **hint})
        done["hints" if answer else seat.answer["code"]] += 1
        await table.timed(seat, move)


async def _keep_reviewing(round_ids: Sequence[int], done: Counter[str]) -> None:
    await asyncio.to_thread(_forget_reviews, round_ids)
    while True:
        await asyncio.sleep(0.5)
        done["reviews"] += await asyncio.to_thread(_forget_reviews, round_ids)


def _forget_reviews(round_ids: Sequence[int]) -> int:
    """Those that are done are asked for again, so the backlog never ends."""
    stored = Review.objects.filter(round__in=round_ids, due_at=None)
    if again := list(stored.values_list("round", flat=True)):
        with transaction.atomic():
            Tally.objects.filter(round__in=again).delete()
            Review.objects.filter(round__in=again).update(frames=None, due_at=timezone.now())
    return len(again)


@transaction.atomic
def _finished_round(game: str) -> int:
    dice = random.Random(0)  # noqa: S311
    match = seeding.roomless_match(game, connected=False)
    rules = match.rules
    with locked_match(match.id) as snapshot:
        while not snapshot.outcome:
            seat = snapshot.waiting.seats[0]
            chosen = choose_move(rules, rules.view(snapshot.state, seat), seat, "medium", dice)
            move = rules.read_move(msgspec.to_builtins(chosen))
            step = rules.apply(snapshot.state, seat, move)
            command_id = str(snapshot.round.move_count)
            rounds.record(snapshot, step, seat, rules.for_the_record(move), command_id)
        return snapshot.round.pk
