"""The outbox's rows when an account is merged, deleted or downloaded."""

from typing import Any

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from accounts import signals, verification
from accounts.models import User
from accounts.notifications.outbox_models import MailChoice, Notice


@receiver(signals.guest_merged)
def hand_over(guest: User, member: User, **_: Any) -> None:
    theirs_too = Notice.objects.filter(user=member, kind=OuterRef("kind"), key=OuterRef("key"))
    Notice.objects.filter(Exists(theirs_too), user=guest).delete()
    Notice.objects.filter(user=guest).update(user=member)


@receiver(signals.member_deleted)
def erase(user: User, **_: Any) -> None:
    # Locked first, so that no sweep gives one a delivery meanwhile.
    keys = list(user.notices.select_for_update().values_list("pk", flat=True))
    Notice.objects.filter(pk__in=keys).delete()
    MailChoice.objects.filter(user=user).delete()


@receiver(signals.data_requested)
def list_own(user: User, **_: Any) -> dict[str, Any]:
    choice = MailChoice.objects.filter(user=user).values("chosen_at", "language", "origin").first()
    notices = [
        {
            "kind": notice.kind,
            "about": notice.values,
            "at": notice.created_at,
            "deliveries": [
                {"by": one.channel, "state": one.state, "last_tried_at": one.tried_at}
                for one in notice.deliveries.all()
            ],
        }
        for notice in user.notices.prefetch_related("deliveries").order_by("pk")
    ]
    by_mail = {"address_is_verified": verification.is_verified(user), "turned_on": choice}
    return {"notifications_by_email": by_mail, "notices": notices}
