"""Deadlines, served between sweeps, and by as many workers as a crowd of them needs."""

import time
from typing import Final

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games.actions.due_matches import serve_due, serving_urgent
from games.play import clock, due_rows
from games.workers import queues
from lobby.actions import presence
from lobby.models import Lease
from lobby.upkeep import pulse

PERIOD_SECONDS: Final = 0.25
"""Also the longest that one run goes on, so that a worker is soon free for the sweep."""
EXPIRES_SECONDS: Final = 2
A_CROWD: Final = 10
HELPERS: Final = 2


@shared_task(name="meldhall.serve_timers", time_limit=60)
def serve_timers() -> int:
    """Returns how many it served. If a message is lost, beat sends another."""
    now = timezone.now()
    if not due_rows.is_any_urgent(now) or pulse.stopped_at() or clock.is_owed_time(now):
        return 0
    # Leases first: a match whose players have all gone must pause, not draw for them.
    serve_due(Lease, presence.expire)
    served, stop_at = 0, time.monotonic() + PERIOD_SECONDS
    for served, _ in enumerate(serving_urgent(), 1):
        if served == A_CROWD:
            _call_helpers()
        if time.monotonic() >= stop_at:
            break
    return served


def _call_helpers() -> None:
    """Each does the same in turn, until every worker is busy or the crowd is gone."""
    if not settings.EMBEDDED:
        for _ in range(HELPERS):
            serve_timers.apply_async(queue=queues.TIMERS, expires=EXPIRES_SECONDS, retry=False)
