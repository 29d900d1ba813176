"""A notice that is due gets a delivery for each place at which its reader has opted in."""

from typing import Final

from django.db import transaction
from django.utils import timezone

from accounts.notifications.channels import CHANNELS
from accounts.notifications.outbox_models import Delivery, Notice

MOST_AT_ONCE: Final = 50


def address_due() -> int:
    """It only reads and writes rows, so the sweep can afford it. Returns how many it took."""
    now = timezone.now()
    due = Notice.objects.filter(due_at__lte=now)
    notices = list(due.select_related("user").order_by("due_at")[:MOST_AT_ONCE])
    if not notices:
        return 0
    places = {
        user: [(name, target) for name, one in CHANNELS.items() for target in one.targets(user)]
        for user in {notice.user for notice in notices}
    }
    with transaction.atomic():
        # Another sweep, or a deleted account, may have taken some since.
        ours = due.filter(pk__in=[notice.pk for notice in notices])
        keys = set(ours.select_for_update(skip_locked=True).values_list("pk", flat=True))
        Delivery.objects.bulk_create(
            Delivery(notice=notice, channel=channel, target=target, due_at=now)
            for notice in notices
            if notice.pk in keys
            for channel, target in places[notice.user]
        )
        Notice.objects.filter(pk__in=keys).update(due_at=None)
    return len(keys)
