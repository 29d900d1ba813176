"""Storing reviews unasked, so that a round is reviewed by the release under which it was played."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from typing import Final

from celery import shared_task
from django.conf import settings
from django.db import close_old_connections, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.actions.rival_turns import QUEUE
from games.live import right_of_way
from games.models import READABLE_FORMATS, Review, Round
from games.replays import reviews

logger = logging.getLogger(__name__)

SECONDS_A_SWEEP: Final = 0.1
"""No further round is begun after this long, which leaves most of each second to play."""
EXPIRES_SECONDS: Final = 2
OLD_ROUNDS_AT_ONCE: Final = 5000
LONG_AGO: Final = datetime.fromtimestamp(0, UTC)

_THREAD: Final = ThreadPoolExecutor(max_workers=1, thread_name_prefix="reviews")


def dispatch() -> None:
    """The sweep's part, which solves nothing. If the message is lost, the next sweep sends one."""
    # The busier this process is with commands, the more sweeps find one under way and pass.
    if not right_of_way.is_taken() and _to_do().exists() and not _someone_is_at_work():
        transaction.on_commit(_hand_off, robust=True)


def take_in_old_rounds() -> None:
    """Ask for the reviews, or the tallies, of rounds from a release which stored none."""
    missing = Round.objects.filter(ended_at__isnull=False, review=None).order_by("-pk")
    Review.ask_for(list(missing.values_list("pk", flat=True)[:OLD_ROUNDS_AT_ONCE]), urgent=False)
    uncounted = Review.objects.filter(due_at=None, round__tallies=None).order_by("-pk")
    if round_ids := list(uncounted.values_list("pk", flat=True)[:OLD_ROUNDS_AT_ONCE]):
        Review.objects.filter(pk__in=round_ids).update(due_at=LONG_AGO)


@shared_task(name="meldhall.store_reviews", time_limit=300)
def store_some() -> None:
    stop_at = time.monotonic() + SECONDS_A_SWEEP
    while not _someone_is_at_work():
        review = _to_do().select_related("round__match").order_by("-due_at").first()
        if not review or not reviews.store(review.round) or time.monotonic() >= stop_at:
            return


def _to_do() -> QuerySet[Review]:
    return reviews.available().filter(round__format__in=READABLE_FORMATS)


def _someone_is_at_work() -> bool:
    """One at a time for the whole site, so that reviews never fill the workers."""
    return Review.objects.filter(taken_until__gt=timezone.now()).exists()


def _hand_off() -> None:
    if settings.EMBEDDED:
        _THREAD.submit(_store_some_in_thread)
    else:
        store_some.apply_async(queue=QUEUE, expires=EXPIRES_SECONDS, retry=False)


def _store_some_in_thread() -> None:
    try:
        store_some.run()
    except Exception:
        logger.exception("Reviews could not be stored, and will be tried again.")
    finally:
        close_old_connections()
