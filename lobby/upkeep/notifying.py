"""The sweep's part in notifications, which talks to no outside service."""

from datetime import datetime, timedelta
from typing import Final

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from accounts.notifications import addressing, senders, sending
from games.workers import queues

QUEUE: Final = "meldhall-notices"
EXPIRES_SECONDS: Final = 2
NEGLECTED: Final = timedelta(seconds=30)
"""By then, no worker is listening to the queue, and the one that sweeps does the sending."""


def dispatch() -> None:
    """If a message is lost, the next sweep sends another."""
    addressing.address_due()
    if waiting := dict(sending.due().values_list("channel").annotate(Min("due_at"))):
        transaction.on_commit(lambda: _hand_off(waiting), robust=True)


@shared_task(name="meldhall.send_notices", time_limit=30)
def send_notices(channel: str) -> None:
    """Only starts a thread, so the worker's place is free again at once for timers and rivals."""
    senders.wake(channel)


def _hand_off(waiting: dict[str, datetime]) -> None:
    for channel, since in waiting.items():
        if settings.EMBEDDED or timezone.now() - since > NEGLECTED:
            senders.wake(channel)
        else:
            queues.trim(QUEUE)
            send_notices.apply_async((channel,), queue=QUEUE, expires=EXPIRES_SECONDS, retry=False)
