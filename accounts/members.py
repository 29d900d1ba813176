"""Becoming a member, being found at sign-in, and ceasing to be one."""

import secrets
from datetime import datetime

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import choices, held_names, languages, signals
from accounts.locking import changing
from accounts.models import DeviceLink, User
from accounts.names import FORMER_MEMBER, is_overlong, tidy, username_for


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


def find_by_shown_name(typed: str) -> User | None:
    """Shown names need not be unique, so only if one member has it."""
    if is_overlong(typed) or not (name := tidy(typed)):
        return None
    members = User.objects.filter(is_guest=False, is_active=True)
    # SQLite knows the cases of ASCII letters only.
    spellings = {name, name.lower(), name.title(), name.capitalize()}
    found = list(members.filter(Q(display_name__iexact=name) | Q(display_name__in=spellings))[:2])
    return found[0] if len(found) == 1 else None


def sign_up(guest: User | None, name: str, password: str, email: str = "") -> User:
    """A guest keeps their row, and with it every seat and match."""
    member = User(username=username_for(name), display_name=name, email=email)
    member.set_password(password)  # Slow on purpose, so done before any lock is taken.
    with changing(*([guest] if guest else [])):
        if guest and guest.is_guest and guest.is_active:
            held_names.require_allowed_at_sign_up(guest, name)
            member.pk, member.preferences = guest.pk, guest.preferences
            _inherit_hold(guest, member)
        member.save()
        DeviceLink.objects.filter(user=member).delete()
        signals.sessions_ended.send(User, user=member)
        signals.user_changed.send(User, user=member)
    return member


def merge(guest: User, member: User) -> None:
    """The guest's row stays, unusable, to name its seat in any match that both sat in."""
    with changing(guest, member):
        if not (guest.is_guest and guest.is_active and member.is_active):
            return
        face = member.face
        carried = {*choices.VALUES, languages.CHOSEN}
        chosen = {name: one for name, one in guest.preferences.items() if name in carried}
        member.preferences = chosen | member.preferences
        member.save(update_fields=["preferences"])
        guest.is_active, guest.merged_into = False, member
        guest.save(update_fields=["is_active", "merged_into"])
        DeviceLink.objects.filter(user=guest).delete()
        signals.sessions_ended.send(User, user=guest)
        signals.guest_merged.send(User, guest=guest, member=member)
        if _inherit_hold(guest, member) or member.face != face:
            member.save(update_fields=["display_name", "name_held_until"])
            signals.user_changed.send(User, user=member)


def _inherit_hold(guest: User, member: User) -> bool:
    """An account is no way out of a held name, as it is none out of a mute."""
    if not (guest.name_held_until and held_names.is_held(guest)):
        return False
    member.display_name = guest.display_name
    member.name_held_until = max(guest.name_held_until, member.name_held_until or timezone.now())
    return True


def rename(member: User, name: str) -> None:
    """Raises `ValidationError` if their name is held."""
    with changing(member):
        if member.is_active:
            held_names.require_allowed(member, name)
            member.display_name = name
            member.save(update_fields=["display_name"])
            signals.user_changed.send(User, user=member)


def hold_name(user: User, name: str, until: datetime | None) -> None:
    """Rename a guest or a member everywhere, and keep it so. With no `until`, it is for good."""
    with changing(user):
        if user.is_active:
            user.display_name, user.name_held_until = name, until or held_names.FOR_GOOD
            user.save(update_fields=["display_name", "name_held_until"])
            signals.user_changed.send(User, user=user)


def release_name(user: User) -> None:
    user.name_held_until = None
    user.save(update_fields=["name_held_until"])


@transaction.atomic
def set_email(member: User, email: str) -> None:
    member.email = email
    member.save(update_fields=["email"])
    # allauth keeps a copy, which says that it is verified and would still get a reset link.
    EmailAddress.objects.filter(user=member).exclude(email=email).delete()


def delete(member: User) -> None:
    """The row stays, with nothing personal in it, so that others' matches keep every seat."""
    while True:
        former = set(member.former_guests.all())
        with changing(member, *former):
            if former == set(member.former_guests.all()):  # Or one signed in just now.
                _erase(member, *former)
                return


def _erase(member: User, *former_guests: User) -> None:
    users = [member, *former_guests]
    for user in users:
        user.username = f"deleted-{secrets.token_hex(12)}"
        user.display_name = FORMER_MEMBER
        user.email = user.first_name = user.last_name = user.address_hash = ""
        user.is_active = user.is_staff = user.is_superuser = False
        user.last_login, user.date_joined, user.merged_into = None, timezone.now(), None
        user.name_held_until, user.preferences = None, {}
        user.set_unusable_password()
        user.save()
    EmailAddress.objects.filter(user=member).delete()
    signals.sessions_ended.send(User, user=member)
    for user in users:
        signals.member_deleted.send(User, user=user)
