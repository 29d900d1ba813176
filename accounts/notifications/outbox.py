"""The way in: a notice is a row, written in the transaction that causes it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.utils import timezone

from accounts.notifications.outbox_models import Notice


def notify(
    user_id: int, kind: str, key: str, values: dict[str, Any], *, send_at: datetime | None = None
) -> None:
    """Someone is told of one `kind` and `key` at most once. `values` holds codes and ids only."""
    due_at = send_at or timezone.now()
    notify_all([Notice(user_id=user_id, kind=kind, key=key, values=values, due_at=due_at)])


def notify_all(notices: Iterable[Notice]) -> None:
    """In one statement."""
    if rows := list(notices):
        Notice.objects.bulk_create(rows, ignore_conflicts=True)
