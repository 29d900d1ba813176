"""Becoming a member, being found at sign-in, and ceasing to be one."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import signals
from accounts.models import DeviceLink, User
from accounts.names import is_overlong, tidy, username_for


def find_member(typed: str) -> User | None:
    """By sign-in name or e-mail address, however it is capitalised or spaced."""
    if is_overlong(typed):
        return None
    typed = tidy(typed)
    members = User.objects.filter(is_guest=False, is_active=True)
    if "@" in typed:
        return members.filter(email=typed.lower()).first()
    # An account made in a shell keeps its name as it was typed there.
    found = list(members.filter(Q(username=typed) | Q(username=username_for(typed))))
    return min(found, key=lambda user: user.username != typed, default=None)


def sign_up(guest: User | None, name: str, password: str, email: str = "") -> User:
    """A guest keeps their row, and with it every seat and match."""
    member = User(username=username_for(name), display_name=name, email=email)
    member.set_password(password)  # Slow on purpose, so done before any lock is taken.
    with _changing(*([guest] if guest else [])):
        if guest and guest.is_guest and guest.is_active:
            member.pk = guest.pk
        member.save()
        DeviceLink.objects.filter(user=member).delete()
        signals.sessions_ended.send(User, user=member)
        signals.user_changed.send(User, user=member)
    return member


def merge(guest: User, member: User) -> None:
    """The guest's row stays, unusable, to name its seat in any match that both sat in."""
    with _changing(guest, member):
        if not (guest.is_guest and guest.is_active and member.is_active):
            return
        guest.is_active, guest.merged_into = False, member
        guest.save(update_fields=["is_active", "merged_into"])
        DeviceLink.objects.filter(user=guest).delete()
        signals.sessions_ended.send(User, user=guest)
        signals.guest_merged.send(User, guest=guest, member=member)


def rename(member: User, name: str) -> None:
    with _changing(member):
        if member.is_active:
            member.display_name = name
            member.save(update_fields=["display_name"])
            signals.user_changed.send(User, user=member)


@transaction.atomic
def set_email(member: User, email: str) -> None:
    member.email = email
    member.save(update_fields=["email"])
    # allauth keeps a copy, to which it would still send a reset link.
    EmailAddress.objects.filter(user=member).delete()


def delete(member: User) -> None:
    """The row stays, with nothing personal in it, so that others' matches keep every seat."""
    users = [member, *member.former_guests.all()]
    with _changing(*users):
        for user in users:
            user.username = f"deleted-{secrets.token_hex(12)}"
            user.display_name = _("Former member")
            user.email = user.first_name = user.last_name = user.address_hash = ""
            user.is_active = user.is_staff = user.is_superuser = False
            user.last_login, user.date_joined, user.merged_into = None, timezone.now(), None
            user.set_unusable_password()
            user.save()
        EmailAddress.objects.filter(user=member).delete()
        signals.sessions_ended.send(User, user=member)
        for user in users:
            signals.member_deleted.send(User, user=user)


@contextmanager
def _changing(*users: User) -> Iterator[None]:
    """One transaction, in which `users` are locked and read afresh."""
    with transaction.atomic():
        signals.users_changing.send(User, users=users)
        for user in sorted(users, key=lambda user: user.id):
            user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
        yield
