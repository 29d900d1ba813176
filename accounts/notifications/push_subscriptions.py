"""Keeping each browser's subscription with whoever is signed in on it."""

from datetime import timedelta
from hashlib import sha256
from typing import Any, Final

from allauth.account.signals import password_changed
from allauth.core import context
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone, translation

from accounts import signals
from accounts.models import User
from accounts.notifications.push_models import PushSubscription

MOST_A_USER: Final = 10
RENEWAL: Final = timedelta(days=1)


def of_user(user: User) -> QuerySet[PushSubscription]:
    """Without those of browsers that have stayed away until their session ran out."""
    since = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    return PushSubscription.objects.filter(user=user, renewed_at__gt=since)


def of_browser(request: HttpRequest, user: User) -> QuerySet[PushSubscription]:
    return of_user(user).filter(session_hash=_hashed(request.session.session_key))


@transaction.atomic
def keep(request: HttpRequest, user: User, endpoint: str, p256dh: str, auth: str) -> bool:
    """Store or renew it. Only a browser that knows its secret can take it from another user."""
    # Waits for a merge, a deletion or another browser's turn here.
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, is_active=True).first():
        return False
    if PushSubscription.objects.filter(endpoint=endpoint).exclude(auth=auth).exclude(user=user):
        return False
    PushSubscription.objects.update_or_create(
        endpoint=endpoint,
        defaults={
            "user": user,
            "session_hash": _hashed(request.session.session_key),
            "p256dh": p256dh,
            "auth": auth,
            "site_host": split_domain_port(request.get_host())[0][:255],
            "language": translation.get_language(),
            "renewed_at": timezone.now(),
        },
    )
    _drop_oldest(user)
    return True


def drop(user: User, endpoint: str) -> None:
    if endpoint.isprintable():  # Postgres takes no NUL, even in a search.
        PushSubscription.objects.filter(user=user, endpoint=endpoint).delete()


def _drop_oldest(user: User) -> None:
    own = PushSubscription.objects.filter(user=user)
    newest_first = own.order_by("-renewed_at", "-pk").values_list("pk", flat=True)
    own.filter(pk__in=list(newest_first[MOST_A_USER:])).delete()


def _hashed(session_key: str | None) -> str:
    return sha256((session_key or "").encode()).hexdigest()


def _hash_on_arrival(request: HttpRequest | None) -> str:
    """Of the session that the request came with, which signing in replaces."""
    return _hashed(request.COOKIES.get(settings.SESSION_COOKIE_NAME) if request else None)


@receiver([user_logged_in, password_changed])
def follow_new_session(request: HttpRequest | None, user: User, **_: Any) -> None:
    if request is None or settings.SESSION_COOKIE_NAME not in request.COOKIES:
        return
    here = PushSubscription.objects.filter(session_hash=_hash_on_arrival(request))
    if here.exists():
        request.session.save()  # Which gives the new session its key.
        here.update(user=user, session_hash=_hashed(request.session.session_key))
        _drop_oldest(user)


@receiver(user_logged_out)
def drop_this_browser(request: HttpRequest, **_: Any) -> None:
    PushSubscription.objects.filter(session_hash=_hash_on_arrival(request)).delete()


@receiver(signals.sessions_ended)
def drop_other_browsers(user: User, session_key: str | None = None, **_: Any) -> None:
    """The one that signs up, signs in or changes the password stays signed in."""
    if session_key is None:
        own = PushSubscription.objects.filter(user=user)
        own.exclude(session_hash=_hash_on_arrival(context.request)).delete()


@receiver(signals.guest_merged)
def hand_over(guest: User, member: User, **_: Any) -> None:
    if PushSubscription.objects.filter(user=guest).update(user=member):
        _drop_oldest(member)


@receiver(signals.member_deleted)
def erase(user: User, **_: Any) -> None:
    PushSubscription.objects.filter(user=user).delete()


@receiver(signals.data_requested)
def export(user: User, **_: Any) -> dict[str, Any]:
    """Without their keys, with which whoever found the file could take a subscription over."""
    own = PushSubscription.objects.filter(user=user).order_by("pk")
    fields = ("endpoint", "site_host", "language", "created_at", "renewed_at")
    return {"push_subscriptions": list(own.values(*fields))}
