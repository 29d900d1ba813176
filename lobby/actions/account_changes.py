"""What becomes of rooms and their matches when a user in them is merged, renamed or deleted.

One receiver moves both places and seats, so that they cannot come to disagree.
"""

from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.dispatch import receiver

from accounts import held_names
from accounts.models import User
from accounts.signals import guest_merged, member_deleted, user_changed, users_changing
from games.actions import merging
from games.models import Seat
from lobby.actions import host_controls, last_settings, regular_tables, rooms
from lobby.commands import Leave
from lobby.locked_room import locked_room
from lobby.models import (
    Claim,
    Entrant,
    Event,
    LastSettings,
    Message,
    Player,
    Report,
    Room,
    Sanction,
)
from lobby.room_state import LockedRoom

Removal = Room.removed.through


@receiver(users_changing)
def lock_rooms(users: Sequence[User], **_: Any) -> Callable[[], bool]:
    """Events, rooms, matches, then ladders: all at once and in the order that everyone takes."""
    event_ids = _events_to_lock(users)
    events = Event.objects.filter(pk__in=event_ids).order_by("id")
    list(events.select_for_update(no_key=True).values("pk"))
    room_ids = _rooms_to_lock(users)
    theirs = Room.objects.filter(pk__in=room_ids).order_by("id").select_for_update(no_key=True)
    shown: set[UUID] = {match for match in theirs.values_list("match", flat=True) if match}
    match_ids = shown | merging.matches_touched(users)
    merging.lock_matches(match_ids)
    return lambda: (
        _events_to_lock(users) <= event_ids
        and _rooms_to_lock(users) <= room_ids
        and merging.matches_touched(users) <= match_ids
    )


@receiver(user_changed)
def show_user(user: User, **_: Any) -> None:
    if held_names.is_held(user):
        _forget_own_names(user)
    for room_id in _room_ids(user):
        with locked_room(room_id) as locked:
            if not user.is_guest:
                # A member's seat cannot be claimed: they sign in to get it back.
                Claim.objects.filter(player__in=locked.players, player__user=user).delete()
            _show(locked)


@receiver(guest_merged)
def move_places(guest: User, member: User, **_: Any) -> None:
    room_ids = _room_ids(guest)
    # Signing in sheds neither what was said nor what was done about it.
    Message.objects.filter(author=guest).update(author=member)
    Report.objects.filter(accused=guest).update(accused=member)
    Report.objects.filter(reporter=guest).update(reporter=member)
    Sanction.objects.filter(user=guest).update(user=member)
    last_settings.merge(guest, member)
    for room_id in room_ids:
        with locked_room(room_id) as locked:
            _apply_bars(locked, guest, member)
    merging.move_seats(guest, member)
    for room_id in room_ids:
        with locked_room(room_id) as locked:
            _move_roles(locked.room, guest, member)
            _move_place(locked, guest, member)
            _move_claim(locked, guest, member)
            _show(locked)


@receiver(member_deleted)
def leave_rooms(user: User, **_: Any) -> None:
    Message.objects.filter(author=user).delete()
    LastSettings.objects.filter(user=user).delete()
    _forget_own_names(user)
    for room_id in _room_ids(user):
        with locked_room(room_id) as locked:
            if locked.room.keeper_id == user.id:
                regular_tables.pass_on(locked)
            if locked.room.maker_id == user.id:
                locked.room.maker = None
            Claim.objects.filter(player__in=locked.players, claimant=user).delete()
            if locked.find_player(user.id):
                rooms.leave(locked, user.id, Leave(id=""))
            _show(locked)
    merging.leave_matches(user)
    Removal.objects.filter(user=user).delete()
    Room.removed_by_moderator.through.objects.filter(user=user).delete()


def _apply_bars(locked: LockedRoom, guest: User, member: User) -> None:
    """A bar on either is a bar on both. A host's spares a member who is in the room or owns it."""
    room = locked.room
    if room.removed.contains(guest):
        if room.removed_by_moderator.contains(guest):
            room.removed_by_moderator.add(member)
            room.removed.add(member)
        elif not (locked.find_player(member.id) or room.owner_id == member.id):
            room.removed.add(member)
        room.removed.remove(guest)
        room.removed_by_moderator.remove(guest)
    if room.removed.contains(member):
        for user in (guest, member):
            if place := locked.find_player(user.id):
                host_controls.expel(locked, place)
        room.removed.remove(guest)


def _move_roles(room: Room, guest: User, member: User) -> None:
    if room.keeper_id == guest.id:
        room.keeper = member
    if room.maker_id == guest.id:
        room.maker = None if room.removed.contains(member) else member


def _move_place(locked: LockedRoom, guest: User, member: User) -> None:
    place, own = locked.find_player(guest.id), locked.find_player(member.id)
    if place is None:
        return
    if own is None or (own.watching and not place.watching):
        if own:
            locked.drop(own)
        Claim.objects.filter(player=place).delete()
        locked.update(place, user=member)
        return
    if locked.room.host_id == place.id:
        locked.room.host = own
    if locked.room.is_playing and not place.watching:
        # The match has marked its seat as left, and a stand-in plays it to the end.
        locked.update(place, away_since=locked.now)
    else:
        rooms.give_up_place(locked, place)


def _move_claim(locked: LockedRoom, guest: User, member: User) -> None:
    room, claims = locked.room, Claim.objects.filter(player__in=locked.players)
    has_sat = room.match is not None and room.match.seats.filter(user=member).exists()
    if has_sat or locked.find_player(member.id) or room.removed.contains(member):
        claims.filter(claimant__in=[guest, member]).delete()
    elif claims.filter(claimant=guest).exists():
        claims.filter(claimant=member).delete()
        claims.filter(claimant=guest).update(claimant=member)


def _forget_own_names(user: User) -> None:
    Player.objects.filter(user=user).update(own_name="")
    merging.forget_own_names(user)


def _show(locked: LockedRoom) -> None:
    if locked.room.match_id:
        merging.show_again(locked.room.match_id)
    locked.reread_match()


def _room_ids(*users: User) -> list[int]:
    their_matches = Seat.objects.filter(user__in=users).values("match")
    owned = Room.objects.filter(Q(keeper__in=users) | Q(maker__in=users, closed_at=None))
    return sorted(
        {
            *Player.objects.filter(user__in=users).values_list("room", flat=True),
            *Claim.objects.filter(claimant__in=users).values_list("player__room", flat=True),
            *Removal.objects.filter(user__in=users).values_list("room", flat=True),
            *Room.objects.filter(match__in=their_matches).values_list("id", flat=True),
            *owned.values_list("id", flat=True),
        }
    )


def _events_to_lock(users: Sequence[User]) -> set[int]:
    return {
        *Entrant.objects.filter(user__in=users).values_list("event", flat=True),
        *Event.objects.filter(organisers__in=users).values_list("id", flat=True),
    }


def _rooms_to_lock(users: Sequence[User]) -> set[int]:
    """With the tables at which they have played, since one could be passing to them."""
    tables = Room.objects.filter(keeper__isnull=False, past_matches__seats__user__in=users)
    return {*_room_ids(*users), *tables.values_list("id", flat=True)}
