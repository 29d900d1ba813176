"""Making a room, and coming to and going from it."""

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import guests
from accounts.models import User
from accounts.names import clean_name, same_name
from games import actions
from games.engine.catalogue import GAMES
from games.engine.game import MOST_SEATS
from games.engine.refusal import Refusal, gettext_noop
from lobby import codes, matches
from lobby.commands import ComeBack, Leave, Remove, Rename
from lobby.editing import LockedRoom, editing
from lobby.models import Player, Room


@transaction.atomic
def create_room(host: User, game: str) -> Room:
    code = codes.new_code()
    while Room.objects.filter(code=code).exists():
        code = codes.new_code()
    room = Room.objects.create(code=code, game=game, target=GAMES[game].default_target)
    room.host = Player.objects.create(room=room, user=host, away_since=timezone.now())
    room.save()
    return room


def why_shut(room: Room, players: list[Player], user: User | None) -> Refusal | None:
    """What keeps someone who is not in `room` from joining it."""
    if room.closed_at:
        return Refusal("closed", gettext_noop("This room has closed."))
    if user and room.removed.contains(user):
        return Refusal("removed", gettext_noop("The host removed you from this room."))
    if (room.members_only or not settings.GUEST_PLAY) and (user is None or user.is_guest):
        return Refusal("members_only", gettext_noop("This room is for members."))
    if room.is_playing:
        return Refusal("started", gettext_noop("The match has started."))
    if sum(not player.rival for player in players) >= MOST_SEATS:
        return Refusal("full", gettext_noop("This room is full."))
    return None


def join(room_id: int, user: User | None, typed_name: str) -> User:
    """Seat `user`, or a new guest. A refused visitor leaves no row behind."""
    with editing(room_id) as locked:
        if user and locked.find_player(user.id):
            return user
        if refusal := why_shut(locked.room, locked.players, user):
            raise refusal
        if user is None or user.is_guest:
            name = free_name(typed_name, locked.players)
            user = user or guests.create_guest(name)
            guests.rename(user, name)
        if len(locked.players) >= MOST_SEATS:
            locked.drop(next(player for player in reversed(locked.players) if player.rival))
        # Whoever joins after a match has come for the next one.
        after_a_match = locked.room.match_id is not None
        locked.add(Player(user=user, away_since=locked.now, wants_rematch=after_a_match))
        if locked.room.keeper_id == user.id:
            locked.room.host = locked.players[-1]
        return user


def rename(locked: LockedRoom, user_id: int, command: Rename) -> None:
    player = locked.player_of(user_id)
    locked.require_no_play()
    others = [other for other in locked.players if other != player]
    assert player.user
    guests.rename(player.user, free_name(command.name, others))
    locked.changed = True


def remove(locked: LockedRoom, user_id: int, command: Remove) -> None:
    locked.require_host(user_id)
    locked.require_no_play()
    player = locked.player_by_id(command.player)
    if player is None or player.user_id == user_id:
        raise Refusal("no_such_player", gettext_noop("That player cannot be removed."))
    # At a regular table, clearing the seat of someone who is not here must not bar them for good.
    if player.user and not (
        locked.room.keeper_id and (player.away_since or player.user_id == locked.room.keeper_id)
    ):
        locked.room.removed.add(player.user)
    _give_up_place(locked, player)


def leave(locked: LockedRoom, user_id: int, _command: Leave) -> None:
    """In a match the seat is kept, so that its player can come back to it."""
    player, room = locked.player_of(user_id), locked.room
    if room.match_id and room.is_playing:
        locked.update(player, left=True)
        actions.set_left(room.match_id, user_id, left=True)
    else:
        _give_up_place(locked, player)


def come_back(locked: LockedRoom, user_id: int, _command: ComeBack) -> None:
    locked.update(locked.player_of(user_id), left=False)
    if locked.room.match_id:
        actions.set_left(locked.room.match_id, user_id, left=False)


def _give_up_place(locked: LockedRoom, player: Player) -> None:
    if locked.room.match_id and player.user_id:
        actions.set_connected(locked.room.match_id, player.user_id, connected=False)
    locked.drop(player)
    matches.deal_rematch_if_agreed(locked)


def free_name(typed: str, others: list[Player]) -> str:
    try:
        name = clean_name(typed)
    except ValidationError as error:
        raise Refusal(error.code or "bad_name", "%(why)s", why=error.messages[0]) from error
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken", gettext_noop("Someone in this room already has that name."))
    return name
