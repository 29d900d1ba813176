"""A name that a moderator gave, and that its bearer may not change for a while."""

from datetime import UTC, datetime, timedelta
from typing import Final

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.wording import isolate

FOR_GOOD: Final = datetime(9000, 1, 1, tzinfo=UTC)


def is_held(user: User) -> bool:
    return user.name_held_until is not None and user.name_held_until > timezone.now()


def why_held(user: User) -> str:
    """Empty if the name is theirs to change."""
    if not (user.name_held_until and is_held(user)):
        return ""
    if user.name_held_until >= FOR_GOOD:
        words = _("A moderator named you %(name)s, and only a moderator can change that.")
    else:
        words = _("A moderator named you %(name)s. You can change that in %(time)s.")
    now = timezone.now()
    soonest = now + timedelta(minutes=1)
    left = timeuntil(max(user.name_held_until, soonest), now)
    return words % {"name": isolate(user.name), "time": left}


def require_allowed(user: User, name: str) -> None:
    if name != user.name and is_held(user):
        raise ValidationError(why_held(user), "name_held")


def require_allowed_at_sign_up(guest: User, name: str) -> None:
    """A number may follow it, since a member may sign in with that name already."""
    if name.rstrip("0123456789 ") != guest.name:
        require_allowed(guest, name)
