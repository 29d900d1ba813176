"""A computer rival's turn: handed off by the sweep, thought out under no lock, then submitted."""

import logging
import random
from concurrent.futures import ThreadPoolExecutor
from typing import Final
from uuid import UUID

import msgspec
from celery import shared_task
from django.conf import settings
from django.db import transaction

from games.actions import playing
from games.engine.refusal import Refusal, gettext_noop
from games.engine.rivals import choose_move
from games.live.match_commands import Hurry, MakeMove
from games.models import Seat
from games.play.match_state import Snapshot
from games.play.reading import read_match
from games.workers import queues
from games.workers.time_limits import run_within

logger = logging.getLogger(__name__)

QUEUE: Final = queues.RIVALS
EXPIRES_SECONDS: Final = 10
LIMIT_SECONDS: Final = 60

_THREAD: Final = ThreadPoolExecutor(max_workers=1, thread_name_prefix="rivals")


def dispatch(snapshot: Snapshot) -> None:
    """If this is lost, the sweep sends it again. If it runs twice, the second does nothing."""
    task = (str(snapshot.match.id), snapshot.round.number, snapshot.round.move_count)
    transaction.on_commit(lambda: _hand_off(*task), robust=True)


def hurry(user_id: int, command: Hurry) -> None:
    snapshot = read_match(command.match)
    snapshot.seat_of(user_id)
    if len(snapshot.people) > 1:
        raise Refusal("not_alone", gettext_noop("Only someone playing alone can skip ahead."))
    if snapshot.awaited_rivals:
        dispatch(snapshot)


@shared_task(name="meldhall.rival_turn", time_limit=LIMIT_SECONDS)
def take_turn(match_id: str, round_number: int, move_count: int) -> None:
    snapshot = read_match(UUID(match_id))
    is_current = (snapshot.round.number, snapshot.round.move_count) == (round_number, move_count)
    for seat in snapshot.awaited_rivals if is_current else ():
        try:
            playing.make_rival_move(seat.number, _decide(snapshot, seat))
        except Refusal as refusal:
            # While it thought, the turn ended, the match paused or the seat's player came back.
            if refusal.code not in {"stale", "paused", "match_over", "not_your_turn"}:
                raise


def _decide(snapshot: Snapshot, seat: Seat) -> MakeMove:
    match, current = snapshot.match, snapshot.round
    turn = snapshot.waiting.clock.turn
    # Not from the round's seed, which a rival may no more know than a person.
    dice = random.Random(f"{match.id} {current.number} {current.move_count} {seat.number}")  # noqa: S311
    view = match.rules.view(snapshot.state, seat.number)
    move = msgspec.to_builtins(choose_move(match.rules, view, seat.number, seat.strength, dice))
    # A page's id cannot hold a slash, so nobody can use this one up first.
    command_id = f"rival/{turn}/{move['do']}"
    return MakeMove(id=command_id, match=match.id, round=current.number, turn=turn, move=move)


def _hand_off(match_id: str, round_number: int, move_count: int) -> None:
    task = (match_id, round_number, move_count)
    if settings.EMBEDDED:
        _THREAD.submit(_take_turn_in_thread, *task)
    else:
        take_turn.apply_async(task, queue=QUEUE, expires=EXPIRES_SECONDS, retry=False)
        queues.trim(QUEUE)


def _take_turn_in_thread(match_id: str, round_number: int, move_count: int) -> None:
    try:
        run_within(LIMIT_SECONDS, lambda: take_turn.run(match_id, round_number, move_count))
    except Exception:
        logger.exception("A rival could not move in match %s, round %s.", match_id, round_number)
