"""Making a room, and coming to and going from it."""

from typing import Final

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import guests
from accounts.models import User
from accounts.names import clean_name, same_name
from games import actions
from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal, gettext_noop
from lobby import codes, sanctions
from lobby.actions import matches
from lobby.commands import ComeBack, Leave, Rename, Sit
from lobby.locked_room import locked_room
from lobby.models import Player, Room, SiteRules
from lobby.room_state import LockedRoom

MOST_WATCHERS: Final = 50


def unused_code() -> str:
    code = codes.new_code()
    while Room.objects.filter(code=code).exists():
        code = codes.new_code()
    return code


@transaction.atomic
def create_room(host: User, game: str) -> Room:
    if banned := sanctions.ban_on(host.id):
        raise banned
    room = Room.objects.create(code=unused_code(), game=game, target=GAMES[game].default_target)
    room.host = Player.objects.create(room=room, user=host, away_since=timezone.now())
    room.save()
    return room


def why_shut(room: Room, players: list[Player], user: User | None) -> Refusal | None:
    """What keeps someone who is not in `room` from taking a seat in it."""
    if room.closed_at:
        return Refusal("closed", gettext_noop("This room has closed."))
    if banned := sanctions.ban_on(user.id if user else None):
        return banned
    if user and room.removed.contains(user):
        return Refusal("removed", gettext_noop("You were removed from this room."))
    if room.locked and not (user and user.id == room.keeper_id):
        return Refusal("locked", gettext_noop("The host has locked this room."))
    return _why_no_seat(room, players, user)


def may_watch(room: Room, shut: Refusal | None) -> bool:
    return room.spectators and shut is not None and shut.code in {"started", "full"}


def join(room_id: int, user: User | None, typed_name: str, *, watching: bool = False) -> User:
    """Let `user`, or a new guest, in. A refused visitor leaves no row behind."""
    with locked_room(room_id) as locked:
        if user and locked.find_player(user.id):
            return user
        shut = why_shut(locked.room, locked.players, user)
        if shut and not (watching and may_watch(locked.room, shut)):
            raise shut
        if shut and len(locked.watchers) >= MOST_WATCHERS:
            raise Refusal("crowded", gettext_noop("This room has all the spectators it can take."))
        if user is None or user.is_guest:
            name = free_name(typed_name, locked.everyone)
            user = user or guests.create_guest(name)
            guests.rename(user, name)
        player = Player(user=user, away_since=locked.now, watching=True)
        locked.add(player)
        if not shut:
            _seat(locked, player)
        return user


def sit(locked: LockedRoom, user_id: int, _command: Sit) -> None:
    player = locked.player_of(user_id)
    if player.watching:
        if refusal := _why_no_seat(locked.room, locked.players, player.user):
            raise refusal
        _seat(locked, player)


def rename(locked: LockedRoom, user_id: int, command: Rename) -> None:
    player = locked.player_of(user_id)
    locked.require_no_play()
    others = [other for other in locked.everyone if other != player]
    assert player.user
    guests.rename(player.user, free_name(command.name, others))
    locked.changed = True


def leave(locked: LockedRoom, user_id: int, _command: Leave) -> None:
    """In a match the seat is kept, so that its player can come back to it."""
    player, room = locked.player_of(user_id), locked.room
    if room.match_id and room.is_playing and not player.watching:
        actions.set_left(room.match_id, user_id, left=True)
        locked.reread_match()
    if not room.is_playing or player.watching:
        give_up_place(locked, player)


def come_back(locked: LockedRoom, user_id: int, _command: ComeBack) -> None:
    player = locked.player_of(user_id)
    if locked.room.match_id:
        actions.set_left(locked.room.match_id, user_id, left=False)
    locked.note_return(player)


def give_up_place(locked: LockedRoom, player: Player) -> None:
    if locked.room.match_id and player.user_id:
        actions.set_connected(locked.room.match_id, player.user_id, connected=False)
    locked.drop(player)
    matches.deal_rematch_if_agreed(locked)


def free_name(typed: str, others: list[Player], *, may_say_moderator: bool = False) -> str:
    try:
        name = clean_name(typed, may_say_moderator=may_say_moderator)
    except ValidationError as error:
        raise Refusal(error.code or "bad_name", "%(why)s", why=error.messages[0]) from error
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken", gettext_noop("Someone in this room already has that name."))
    return name


def _why_no_seat(room: Room, players: list[Player], user: User | None) -> Refusal | None:
    if (user is None or user.is_guest) and _needs_members(room):
        return Refusal("members_only", gettext_noop("This room is for members."))
    if room.is_playing:
        return Refusal("started", gettext_noop("The match has started."))
    if sum(not player.rival for player in players) >= room.rules.most_seats:
        return Refusal("full", gettext_noop("This room is full."))
    return None


def _needs_members(room: Room) -> bool:
    is_guarded = not room.private and SiteRules.current().listed_rooms_need_members
    return room.members_only or is_guarded or not settings.GUEST_PLAY


def _seat(locked: LockedRoom, player: Player) -> None:
    """A person comes before a rival, and whoever sits after a match has come for the next."""
    if len(locked.players) >= locked.room.rules.most_seats:
        locked.drop(next(other for other in reversed(locked.players) if other.rival))
    locked.watchers.remove(player)
    locked.update(player, watching=False, wants_rematch=locked.room.match_id is not None)
    locked.players = sorted([*locked.players, player], key=lambda seated: seated.id)
    if locked.room.keeper_id == player.user_id:
        locked.room.host = player
    matches.deal_rematch_if_agreed(locked)
