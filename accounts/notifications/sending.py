"""One try at one delivery. Its sender holds a lease on the row, and no lock or transaction."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, Final
from uuid import uuid4

from django.db import Error, connections
from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.notifications import errors, kinds
from accounts.notifications.channels import CHANNELS, language_of
from accounts.notifications.message import Later
from accounts.notifications.outbox_models import Delivery

logger = logging.getLogger(__name__)

LEASE: Final = timedelta(seconds=30)
RENEWAL_SECONDS = 8.0
FIRST_WAIT: Final = timedelta(seconds=15)
LONGEST_WAIT: Final = timedelta(hours=1)
LONGEST_ASKED_WAIT: Final = timedelta(days=1)
MOST_FAILURES: Final = 80
"""Three days' worth, which outlasts the longest turn."""
SOONEST_AGAIN: Final = timedelta(seconds=1)

Changes = dict[str, Any]


def due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__lte=timezone.now())


def take(channel: str) -> Delivery | None:
    """Lease one that is due. Those that have failed go last, so they hold up no fresh one."""
    waiting = due().filter(channel=channel).order_by("failures", "due_at", "pk")
    while (key := waiting.values_list("pk", flat=True).first()) is not None:
        lease = uuid4()
        if waiting.filter(pk=key).update(lease=lease, due_at=timezone.now() + LEASE):
            return Delivery.objects.select_related("notice__user").filter(pk=key).first()
    return None


def deliver(delivery: Delivery) -> None:
    held = Delivery.objects.filter(pk=delivery.pk, lease=delivery.lease)
    try:
        with _renewing(held):
            changes = _attempt(delivery)
    except errors.Gone:
        changes = _closed(Delivery.State.DROPPED)
    except errors.Failed as failure:
        changes = _failed(delivery, failure.why) | _closed(Delivery.State.FAILED)
    except errors.TryLater as failure:
        changes = _failed(delivery, failure.why) | _put_off(delivery, failure.after)
    except Exception as error:
        logger.exception("%s raised an error.", delivery)
        changes = _failed(delivery, type(error).__name__) | _put_off(delivery, None)
    held.update(lease=None, **changes)


def retry(delivery: Delivery) -> bool:
    """Make one that has failed due now, unless it is being sent."""
    stuck = Delivery.objects.filter(Delivery.IN_TROUBLE, pk=delivery.pk, lease=None)
    return bool(stuck.update(state=Delivery.State.WAITING, due_at=timezone.now()))


def _attempt(delivery: Delivery) -> Changes:
    notice, channel = delivery.notice, CHANNELS[delivery.channel]
    user = notice.user
    if not user.is_active or delivery.target not in channel.targets(user):
        raise errors.Gone
    with translation.override(language_of(delivery)):
        message = kinds.COMPOSERS[notice.kind](user, notice.values)
        now = timezone.now()
        if isinstance(message, Later):
            return {"due_at": max(message.at, now + SOONEST_AGAIN)}
        if message is None or (message.expires_at and message.expires_at <= now):
            return _closed(Delivery.State.DROPPED)
        channel.send(user, delivery.target, message)
    return {"tried_at": now} | _closed(Delivery.State.SENT)


def _closed(state: Delivery.State) -> Changes:
    return {"state": state, "due_at": None}


def _failed(delivery: Delivery, why: str) -> Changes:
    logger.warning("%s was not sent by %s: %s", delivery, delivery.channel, why)
    return {"failures": delivery.failures + 1, "error": why[:200], "tried_at": timezone.now()}


def _put_off(delivery: Delivery, asked: timedelta | None) -> Changes:
    if delivery.failures + 1 >= MOST_FAILURES:
        return _closed(Delivery.State.FAILED)
    wait = min(FIRST_WAIT * 2 ** min(delivery.failures, 10), LONGEST_WAIT)
    return {"due_at": timezone.now() + max(wait, min(asked or wait, LONGEST_ASKED_WAIT))}


@contextmanager
def _renewing(held: QuerySet[Delivery]) -> Iterator[None]:
    """However slowly a service answers, nobody else takes the row while this process lives."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(RENEWAL_SECONDS):
            with suppress(Error):
                held.update(due_at=timezone.now() + LEASE)
            connections.close_all()

    threading.Thread(target=renew, name="notice-lease", daemon=True).start()
    try:
        yield
    finally:
        done.set()
