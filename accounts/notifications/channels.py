"""The ways in which a notice can travel."""

from typing import Final, Protocol

from accounts import languages
from accounts.models import User
from accounts.notifications import mail, push
from accounts.notifications.message import Message
from accounts.notifications.outbox_models import Delivery, MailChoice
from accounts.notifications.push_models import PushSubscription


class Channel(Protocol):
    def targets(self, user: User) -> list[str]:
        """The ids of the places at which they have asked to be told."""

    def send(self, user: User, target: str, message: Message) -> None:
        """Raises one of `errors`."""


CHANNELS: Final[dict[str, Channel]] = {"mail": mail, "push": push}


def language_of(delivery: Delivery) -> str:
    """Its reader's own. Failing that, the one in which they opted in."""
    opted_in = (
        PushSubscription.objects.filter(pk=int(delivery.target)).values_list("language", flat=True)
        if CHANNELS[delivery.channel] is push
        else MailChoice.objects.filter(user=delivery.notice.user).values_list("language", flat=True)
    )
    return languages.of_recipient(delivery.notice.user, opted_in.first() or "")
