"""Working out a finished round's frames once, and keeping them.

Whoever takes a `Review` row does the work, in no transaction and under no lock of the database.
"""

import logging
import threading
import time
import zlib
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, Final

import msgspec
from django.db import InterfaceError, OperationalError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Review, Round, Seat, Tally
from games.replays import tallies
from games.replays.frames import Frame, each_frame

logger = logging.getLogger(__name__)

LEASE: Final = timedelta(seconds=60)
RETRY_AFTER: Final = timedelta(hours=1)
WAIT_SECONDS: Final = 5.0
POLL_SECONDS: Final = 0.1
MOST_WAITING: Final = 8

# The solver shares its interpreter with the moves, so a process works on one round at a time.
_solving: Final = threading.Lock()
_waiting: Final = threading.BoundedSemaphore(MOST_WAITING)


class NotReady(Exception):
    """Someone else is at work. Asking again soon will do."""


class Failed(Exception):
    """The round could not be worked out. The log says why."""


def stored_frames(played: Round) -> list[dict[str, Any]]:
    """The frames of a finished round, worked out now only if nobody has done so or is doing so."""
    if (frames := _read(played)) is not None:
        return frames
    if not _waiting.acquire(blocking=False):
        raise NotReady
    try:
        Review.ask_for([played.pk])
        give_up_at = time.monotonic() + WAIT_SECONDS
        while True:
            store(played)
            if (frames := _read(played)) is not None:
                return frames
            if time.monotonic() >= give_up_at:
                raise NotReady
            _free_connection()
            time.sleep(POLL_SECONDS)
    finally:
        _waiting.release()


def stored_tally(played: Round, seat: Seat) -> Tally:
    """As `stored_frames`, for what one seat made of the round."""
    stored = Tally.objects.filter(round=played, seat=seat)
    if tally := stored.first():
        return tally
    frames = stored_frames(played)
    if not stored.exists():  # Its review is from a release that counted nothing.
        tallies.store(played, frames)
    return stored.get()


def available() -> QuerySet[Review]:
    """Those that are still to do, and that nobody holds."""
    now = timezone.now()
    return Review.objects.filter(
        Q(taken_until=None) | Q(taken_until__lte=now),
        Q(failed=False) | Q(due_at__lte=now),
        due_at__isnull=False,
    )


def store(played: Round) -> bool:
    """Do this round's review, and say whether it fell to this caller."""
    if not _solving.acquire(blocking=False):
        return False
    try:
        free = available().filter(round=played)
        # Looking first spares SQLite's one write lock.
        if not (free.exists() and free.update(taken_until=timezone.now() + LEASE, failed=False)):
            return False
        _work_out(played)
        return True
    finally:
        _solving.release()


def _work_out(played: Round) -> None:
    review = Review.objects.filter(round=played)
    # If a lease ran out and two did the work, the first answer stands.
    unwritten = review.filter(frames=None)
    try:
        if unwritten.exists():
            frames = list(_renewing(unwritten, each_frame(played)))
            unwritten.update(frames=zlib.compress(msgspec.json.encode(frames)))
        tallies.store(played, _read(played) or [])
    except (InterfaceError, OperationalError):
        raise  # No fault of the round, which is free again when the lease runs out.
    except Exception:
        logger.exception("%s could not be reviewed, and is put off.", played)
        review.update(failed=True, taken_until=None, due_at=timezone.now() + RETRY_AFTER)
    else:
        review.update(failed=False, taken_until=None, due_at=None)


def _renewing(review: QuerySet[Review], frames: Iterator[Frame]) -> Iterator[Frame]:
    renewed_at = timezone.now()
    for frame in frames:
        yield frame
        if timezone.now() - renewed_at > LEASE / 3:
            renewed_at = timezone.now()
            review.update(taken_until=renewed_at + LEASE)


def _read(played: Round) -> list[dict[str, Any]] | None:
    review = Review.objects.filter(round=played).first()
    if review and review.frames is not None:
        return msgspec.json.decode(zlib.decompress(review.frames), type=list[dict[str, Any]])
    if review and review.failed and review.due_at and review.due_at > timezone.now():
        raise Failed
    return None


def _free_connection() -> None:
    """A reader who waits must not keep one of the pool's connections from the moves."""
    if not connection.in_atomic_block:
        connection.close()
