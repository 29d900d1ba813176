"""Banning someone, and keeping them out of rooms whichever account they sign in to."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged
from games.engine.refusal import Refusal, gettext_noop
from lobby import sanctions
from lobby.events.actions import relieve_banned, withdraw_everywhere
from lobby.locked_room import locked_room
from lobby.models import Claim, Sanction
from lobby.moderation import messages, people, rooms


def ban(
    moderator: User,
    user: User,
    reason: str,
    length: timedelta | None,
    *,
    hide_messages: bool = False,
    stop_guests: timedelta | None = None,
) -> None:
    sanction = people.draw_up(moderator, user, Sanction.Kind.BAN, reason, length)
    if stop_guests:
        if not user.address_hash:
            raise Refusal("no_address", gettext_noop("No address is known for this person."))
        sanction.address_hash = user.address_hash
        sanction.address_until = sanction.given_at + min(stop_guests, length or stop_guests)
    # Saved first, so that they cannot come back into one room while the next is cleared.
    people.impose(sanction)
    _turn_out(user)
    if hide_messages:
        messages.hide_all_by(user)


@receiver(guest_merged)
def follow_merge(member: User, **_: Any) -> None:
    """One of the two may bring a ban, and the other a seat."""
    transaction.on_commit(partial(_turn_out_if_banned, member))


def _turn_out_if_banned(user: User) -> None:
    if sanctions.ban_on(user.id):
        _turn_out(user)


def _turn_out(user: User) -> None:
    withdraw_everywhere(user)
    relieve_banned(user)
    asked = user.claims.values_list("player__room", flat=True)
    for room_id in sorted({*asked, *user.places.values_list("room", flat=True)}):
        with locked_room(room_id) as locked:
            Claim.objects.filter(player__in=locked.players, claimant=user).delete()
            locked.changed = True
            if player := locked.find_player(user.id):
                rooms.expel(locked, player, bar=False)
