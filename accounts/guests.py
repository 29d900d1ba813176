"""Making guests, and carrying one over to another browser."""

import secrets
from datetime import timedelta
from hashlib import sha256
from typing import Final

from django.contrib.auth import login
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import held_names
from accounts.models import DeviceLink, User
from accounts.names import suggest_name

LINK_LIFE: Final = timedelta(minutes=10)


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def create_guest(name: str) -> User:
    username = f"guest-{secrets.token_hex(12)}"
    return User.objects.create_user(username, display_name=name, is_guest=True)


def sign_in(request: HttpRequest, user: User) -> None:
    if visitor(request) != user:
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def visitor_or_new_guest(request: HttpRequest) -> User:
    user = visitor(request) or create_guest(suggest_name())
    sign_in(request, user)
    return user


def rename(user: User, name: str) -> None:
    """Raises `ValidationError` if their name is held."""
    held_names.require_allowed(user, name)
    if name != user.name:
        user.display_name = name
        user.save(update_fields=["display_name"])


def issue_link(user: User, next_path: str) -> str:
    """A new token for `user`, which replaces any earlier one. Only its hash is stored."""
    token = secrets.token_urlsafe(24)
    DeviceLink.objects.update_or_create(
        user=user,
        defaults={
            "token_hash": _hashed(token),
            "expires_at": timezone.now() + LINK_LIFE,
            "next_path": next_path,
        },
    )
    return token


def find_link(token: str) -> DeviceLink | None:
    return _usable(token).select_related("user").first()


def use_link(token: str) -> DeviceLink | None:
    link = find_link(token)
    # Of two browsers racing for one link, only one deletes its row.
    deleted, _ = _usable(token).delete()
    return link if deleted else None


def _usable(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(
        token_hash=_hashed(token), expires_at__gt=timezone.now(), user__is_guest=True
    )


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
