"""Lets the sweep tell when no web process runs, and so nobody can move, though workers do."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.db.models import Max
from django.utils import timezone

from lobby.actions.presence import LEASE
from lobby.models import Lease

logger = logging.getLogger(__name__)

KEY: Final = "web-pulse"
PERIOD_SECONDS: Final = 1.0
SILENCE: Final = timedelta(seconds=3)


@contextmanager
def beating() -> Iterator[None]:
    """For as long as a web process serves. An embedded server's sweep dies with it anyway."""
    stopped = threading.Event()
    if not settings.EMBEDDED:
        threading.Thread(target=_beat_until, args=[stopped], name="pulse", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def stopped_at() -> datetime | None:
    """Set for a lease's length at most: by then everyone is away, and every match paused."""
    last: datetime | None = cache.get(KEY)
    if last is None or timezone.now() - last <= SILENCE:
        return None
    # A later renewal comes from a server that was started some other way, and has no pulse.
    newest: datetime | None = Lease.objects.aggregate(newest=Max("due_at"))["newest"]
    return last if newest and newest - LEASE <= last + SILENCE else None


def _beat_until(stopped: threading.Event) -> None:
    while not stopped.wait(PERIOD_SECONDS):
        try:
            # A process that cannot reach the database takes no moves either.
            connection.ensure_connection()
            connection.close()
            cache.set(KEY, timezone.now(), timeout=None)
        except Exception as error:  # noqa: BLE001 - either store may be down, and will be back
            logger.warning("The pulse missed a beat: %s", type(error).__name__)
