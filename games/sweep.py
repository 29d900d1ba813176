"""The part of the sweep that serves matches' clocks."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, Final

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games import actions, clock
from games.models import Heartbeat, Match

logger = logging.getLogger(__name__)

PUT_OFF: Final = timedelta(seconds=30)
MOST_AT_ONCE: Final = 200


@transaction.atomic
def stamp_heartbeat() -> None:
    """Note that the sweep runs, and first give back any time for which it did not."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        pk=1, defaults={"at": timezone.now}
    )
    now = timezone.now()
    gap = now - heartbeat.at
    if gap > clock.OUTAGE:
        logger.info(
            "No sweep ran for %.0f s; running turns get that time back.", gap.total_seconds()
        )
        clock.give_back(gap, now)
    heartbeat.at = now
    heartbeat.save()


def serve_due(model: type[Model], serve: Callable[[Any], None]) -> None:
    """Serve each row whose `due_at` has come. One that raises is put off, and stops no other."""
    due = model._default_manager.filter(due_at__lte=timezone.now())
    for key in list(due.order_by("due_at").values_list("pk", flat=True)[:MOST_AT_ONCE]):
        try:
            serve(key)
        except Exception:
            logger.exception("%s %s could not be served, and is put off.", model.__name__, key)
            due.filter(pk=key).update(due_at=timezone.now() + PUT_OFF)


def serve_due_matches() -> None:
    serve_due(Match, actions.run_if_due)
