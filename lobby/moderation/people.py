"""Resetting a name, muting, and lifting a sanction."""

from datetime import timedelta
from typing import Final

from django.db import transaction
from django.utils import timezone

from accounts import members, signals
from accounts.models import User
from accounts.names import suggest_name
from games.engine.refusal import Refusal, gettext_noop
from lobby.models import Player, Sanction
from lobby.moderation import mentions, rooms

NAME_HOLD: Final = timedelta(days=7)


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
    with transaction.atomic():
        # This locks their rooms, so no name typed in one can slip in between.
        members.hold_name(user, name, timezone.now() + NAME_HOLD)
        mentions.rewrite(user)
        signals.user_changed.send(User, user=user)
    rooms.tell_about(user, "renamed")


def draw_up(
    moderator: User, user: User, kind: Sanction.Kind, reason: str, length: timedelta | None
) -> Sanction:
    """Not saved yet. With no `length`, it is for good."""
    require_within_reach(moderator, user)
    if user.is_superuser:
        raise Refusal("staff", gettext_noop("An admin cannot be muted or banned."))
    now = timezone.now()
    until = now + length if length else None
    return Sanction(
        user=user,
        kind=kind,
        reason=reason,
        until=until,
        due_at=until,
        given_at=now,
        given_by=moderator,
    )


@transaction.atomic
def impose(sanction: Sanction) -> None:
    """It takes the place of the one in force, which it may lengthen but not cut short."""
    User.objects.select_for_update(no_key=True).get(pk=sanction.user_id)
    in_force = sanction.user.sanctions.filter(kind=sanction.kind).in_force()
    for earlier in in_force:
        if sanction.until and (earlier.until is None or earlier.until > sanction.until):
            raise Refusal(
                "in_force", gettext_noop("A longer one is in force. To shorten it, lift it first.")
            )
        if earlier.address_until and not sanction.address_until:
            sanction.address_hash = earlier.address_hash
            sanction.address_until = earlier.address_until
    in_force.update(lifted_at=timezone.now())
    sanction.save()


def mute(moderator: User, user: User, reason: str, length: timedelta | None) -> None:
    impose(draw_up(moderator, user, Sanction.Kind.MUTE, reason, length))
    rooms.tell_about(user, "muted")


def lift(moderator: User, sanction: Sanction) -> None:
    user = sanction.user
    if (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise Refusal("staff", gettext_noop("Only an admin can do that to a moderator or admin."))
    if not Sanction.objects.filter(pk=sanction.pk).in_force().exists():
        raise Refusal("over", gettext_noop("That sanction is over already."))
    # A guest who signs in can bring a second one.
    user.sanctions.filter(kind=sanction.kind).in_force().update(lifted_at=timezone.now())
    if sanction.kind == Sanction.Kind.MUTE:
        rooms.tell_about(user, "unmuted")
    else:
        rooms.show_again(user.places.all())


def note_lapse(sanction_id: int) -> None:
    """For the sweep: a mute has run out, so open pages get their chat box back."""
    rooms.show_again(Player.objects.filter(user__sanctions=sanction_id))
    Sanction.objects.filter(pk=sanction_id).update(due_at=None)
