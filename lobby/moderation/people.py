"""Resetting a name, muting, and lifting a sanction."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import members
from accounts.models import User
from accounts.names import suggest_name
from games.engine.refusal import Refusal, gettext_noop
from lobby import sanctions
from lobby.models import Player, Sanction
from lobby.moderation import rooms


def require_within_reach(moderator: User, user: User) -> None:
    if user == moderator:
        raise Refusal("yourself", gettext_noop("You cannot do that to yourself."))
    if (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise Refusal("staff", gettext_noop("Only an admin can do that to a moderator or admin."))
    if not user.is_active:
        raise Refusal("gone", gettext_noop("That account was deleted, or merged into another."))


def reset_name(moderator: User, user: User) -> None:
    require_within_reach(moderator, user)
    company = Player.objects.filter(room__players__user=user).select_related("user")
    name = suggest_name([user.name, *(player.name for player in company)])
    members.rename(user, name)
    rooms.tell(user.places.all(), _("A moderator renamed a player to %(name)s.") % {"name": name})


def draw_up(
    moderator: User, user: User, kind: Sanction.Kind, reason: str, length: timedelta | None
) -> Sanction:
    """Not saved yet. With no `length`, it is for good."""
    require_within_reach(moderator, user)
    if user.is_superuser:
        raise Refusal("staff", gettext_noop("An admin cannot be muted or banned."))
    until = timezone.now() + length if length else None
    return Sanction(user=user, kind=kind, reason=reason, until=until, given_by=moderator)


def mute(moderator: User, user: User, reason: str, length: timedelta | None) -> None:
    draw_up(moderator, user, Sanction.Kind.MUTE, reason, length).save()
    rooms.tell(user.places.all(), _("A moderator muted %(name)s.") % {"name": user.name})


def lift(moderator: User, sanction: Sanction) -> None:
    user = sanction.user
    if (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise Refusal("staff", gettext_noop("Only an admin can do that to a moderator or admin."))
    if not Sanction.objects.filter(pk=sanction.pk).in_force().update(lifted_at=timezone.now()):
        raise Refusal("over", gettext_noop("That sanction is over already."))
    if sanction.kind == Sanction.Kind.MUTE and not sanctions.mute_on(user.id):
        rooms.tell(user.places.all(), _("%(name)s can chat again.") % {"name": user.name})
