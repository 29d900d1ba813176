"""The sweep's part in notifications, which talks to no outside service."""

import time
from datetime import datetime, timedelta
from typing import Final

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.db.models import Count, Min
from django.utils import timezone

from accounts.notifications import addressing, senders, sending
from games.workers import queues

QUEUE: Final = queues.NOTICES
EXPIRES_SECONDS: Final = 2
NEGLECTED: Final = timedelta(seconds=30)
"""By then, no worker is listening to the queue, and the one that sweeps does the sending."""
ADDRESSING_SECONDS: Final = 0.25
DELIVERIES_A_SENDER: Final = 20
MOST_SENDERS_A_SWEEP: Final = 8


def dispatch() -> None:
    """If a message is lost, the next sweep sends another."""
    if addressing.address_due() == addressing.MOST_AT_ONCE:
        transaction.on_commit(_hand_off_addressing, robust=True)
    by_channel = sending.due().values_list("channel").annotate(Min("due_at"), Count("pk"))
    if waiting := list(by_channel):
        transaction.on_commit(lambda: _hand_off(waiting), robust=True)


@shared_task(name="meldhall.address_notices", time_limit=30)
def address_notices() -> None:
    """Those that were too many for the sweep."""
    stop_at = time.monotonic() + ADDRESSING_SECONDS
    while addressing.address_due() and time.monotonic() < stop_at:
        pass


@shared_task(name="meldhall.send_notices", time_limit=30)
def send_notices(channel: str) -> None:
    """Only starts a thread, so the worker's place is free again at once for timers."""
    senders.wake(channel)


def _hand_off_addressing() -> None:
    if settings.EMBEDDED:
        address_notices.run()
    else:
        queues.trim(QUEUE)
        address_notices.apply_async(queue=QUEUE, expires=EXPIRES_SECONDS, retry=False)


def _hand_off(waiting: list[tuple[str, datetime, int]]) -> None:
    """A long backlog gets several messages, which different workers take."""
    for channel, since, count in waiting:
        if settings.EMBEDDED or timezone.now() - since > NEGLECTED:
            senders.wake(channel)
            continue
        queues.trim(QUEUE)
        for _ in range(min(1 + count // DELIVERIES_A_SENDER, MOST_SENDERS_A_SWEEP)):
            send_notices.apply_async((channel,), queue=QUEUE, expires=EXPIRES_SECONDS, retry=False)
