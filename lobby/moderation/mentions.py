"""Taking a name out of the notices that gave it, once it is deleted or reset."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import member_deleted
from lobby import notices


def rewrite(user: User) -> None:
    for line in user.mentions.all():
        line.values = {**line.values, "name": user.typed_name}
        line.text = notices.in_english(line.code, line.values)
        line.save(update_fields=["values", "text"])


@receiver(member_deleted)
def forget(user: User, **_: Any) -> None:
    rewrite(user)
