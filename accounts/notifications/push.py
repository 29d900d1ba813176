"""The Web Push channel: what is sent to a browser, and what its push service's answer means."""

import json
from base64 import urlsafe_b64encode
from datetime import timedelta
from http import HTTPStatus
from typing import Final

from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date_safe

from accounts.models import User
from accounts.notifications import push_endpoints, push_subscriptions
from accounts.notifications.errors import Failed, Gone, TryLater
from accounts.notifications.message import Message
from accounts.notifications.push_models import PushSubscription

USUAL_LIFE: Final = timedelta(days=3)
LONGEST_LIFE: Final = timedelta(days=28)
USUAL_WAIT: Final = timedelta(minutes=1)
LONGEST_WAIT: Final = timedelta(days=1)


def targets(user: User) -> list[str]:
    own = push_subscriptions.of_user(user).order_by("pk")
    return [str(pk) for pk in own.values_list("pk", flat=True)]


def send(user: User, target: str, message: Message) -> None:
    # Its libraries are slow to import, and many sites never push.
    from accounts.notifications.push_request import post

    row = push_subscriptions.of_user(user).filter(pk=int(target))
    if (subscription := row.first()) is None:
        raise Gone
    if (service := push_endpoints.service_of(subscription.endpoint)) is None:
        raise Failed("Its push service is not on the list of those allowed.")
    now = timezone.now()
    if subscription.quiet_until and subscription.quiet_until > now:
        raise TryLater(subscription.quiet_until - now, f"{service} has asked us to wait.")

    life = min(message.expires_at - now if message.expires_at else USUAL_LIFE, LONGEST_LIFE)
    status, retry_after = post(
        subscription,
        service,
        _payload(message),
        topic=_topic(subscription, message),
        seconds_to_live=max(0, int(life.total_seconds())),
    )
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return
    if status in {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}:
        row.delete()
        raise Gone
    why, wait = f"{service} answered {status}.", _wait_asked(retry_after)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = USUAL_WAIT if wait is None else wait
        row.update(quiet_until=timezone.now() + wait)
    elif status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.REQUEST_TIMEOUT:
        raise Failed(why)
    raise TryLater(wait, why)


def _payload(message: Message) -> str:
    """Cut so that it fits a push's 4 KB, whatever the script."""
    return json.dumps(
        {
            "title": message.title[:150],
            "body": message.body[:600],
            "path": message.path,
            "tag": message.tag,
            "badge": message.badge,
            "lang": translation.get_language(),
        },
        ensure_ascii=False,
    )


def _topic(subscription: PushSubscription, message: Message) -> str:
    """The push service reads this, and must not learn from it who plays whom."""
    digest = salted_hmac("push topic", f"{subscription.pk} {message.tag}", algorithm="sha256")
    return urlsafe_b64encode(digest.digest()[:24]).decode()


def _wait_asked(retry_after: str) -> timedelta | None:
    """The header holds seconds or a date."""
    text = retry_after.strip()
    if text.isdecimal():
        seconds = float(text)
    elif date := parse_http_date_safe(text):
        seconds = date - timezone.now().timestamp()
    else:
        return None
    return timedelta(seconds=min(max(seconds, 0), LONGEST_WAIT.total_seconds()))
