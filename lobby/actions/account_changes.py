"""What becomes of rooms when a user in them is merged, renamed or deleted."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged, member_deleted, user_changed, users_changing
from games.actions.merging import show_again
from lobby.actions import host_controls, matches, rooms
from lobby.commands import Leave
from lobby.locked_room import locked_room
from lobby.models import Claim, Message, Player, Report, Room, Sanction
from lobby.room_state import LockedRoom

Removal = Room.removed.through


@receiver(users_changing)
def lock_rooms(users: Sequence[User], **_: Any) -> None:
    """All at once and in one order, so that two sign-ins cannot wait for each other."""
    theirs = Room.objects.filter(pk__in=_room_ids(*users)).order_by("id")
    list(theirs.select_for_update(no_key=True).values_list("id"))


@receiver(user_changed)
def show_user(user: User, **_: Any) -> None:
    for room_id in _room_ids(user):
        with locked_room(room_id) as locked:
            if not user.is_guest:
                # A member's seat cannot be claimed: they sign in to get it back.
                Claim.objects.filter(player__in=locked.players, player__user=user).delete()
            _show(locked)


@receiver(guest_merged)
def move_places(guest: User, member: User, **_: Any) -> None:
    for room_id in _room_ids(guest):
        with locked_room(room_id) as locked:
            if locked.room.keeper_id == guest.id:
                locked.room.keeper = member
            _move_place(locked, guest, member)
            _move_claim(locked, guest, member)
            _show(locked)
    # Signing in sheds neither what was said nor what was done about it.
    Message.objects.filter(author=guest).update(author=member)
    Report.objects.filter(accused=guest).update(accused=member)
    Report.objects.filter(reporter=guest).update(reporter=member)
    Sanction.objects.filter(user=guest).update(user=member)
    for room in Room.objects.filter(removed=guest):
        room.removed.add(member)
        room.removed.remove(guest)


@receiver(member_deleted)
def leave_rooms(user: User, **_: Any) -> None:
    Message.objects.filter(author=user).delete()
    for room_id in _room_ids(user):
        with locked_room(room_id) as locked:
            if locked.room.keeper_id == user.id:
                locked.room.keeper, locked.room.name = None, ""
            Claim.objects.filter(player__in=locked.players, claimant=user).delete()
            if locked.find_player(user.id):
                rooms.leave(locked, user.id, Leave(id=""))
            _show(locked)
    Removal.objects.filter(user=user).delete()


def _move_place(locked: LockedRoom, guest: User, member: User) -> None:
    place, own = locked.find_player(guest.id), locked.find_player(member.id)
    if place is None:
        return
    if own is None and locked.room.removed.contains(member):
        host_controls.expel(locked, place)
        return
    if own is None:
        Claim.objects.filter(player=place).delete()
        locked.update(place, user=member)
        return
    if own.watching and not place.watching:
        locked.drop(own)
        locked.update(place, user=member)
        return
    if locked.room.host_id == place.id:
        locked.room.host = own
    if locked.room.is_playing and not place.watching:
        # The match has marked its seat as left, and a stand-in plays it to the end.
        locked.update(place, away_since=locked.now)
    else:
        locked.drop(place)
        matches.deal_rematch_if_agreed(locked)


def _move_claim(locked: LockedRoom, guest: User, member: User) -> None:
    claims = Claim.objects.filter(player__in=locked.players)
    if locked.find_player(member.id):
        claims.filter(claimant__in=[guest, member]).delete()
    elif claims.filter(claimant=guest).exists():
        claims.filter(claimant=member).delete()
        claims.filter(claimant=guest).update(claimant=member)


def _show(locked: LockedRoom) -> None:
    locked.changed = True
    if locked.room.match_id:
        show_again(locked.room.match_id)


def _room_ids(*users: User) -> list[int]:
    return sorted(
        {
            *Player.objects.filter(user__in=users).values_list("room", flat=True),
            *Claim.objects.filter(claimant__in=users).values_list("player__room", flat=True),
            *Room.objects.filter(keeper__in=users).values_list("id", flat=True),
        }
    )
