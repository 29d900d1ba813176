"""Making a room, and coming to and going from it."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import guests
from accounts.models import User
from accounts.names import clean_name, same_name
from accounts.preferences import give_spare_face
from games import actions
from games.engine.refusal import Refusal, gettext_noop
from lobby import codes, sanctions
from lobby.actions import arrivals, former_selves, last_settings, matches
from lobby.commands import ComeBack, Leave, Rename, Sit
from lobby.locked_room import locked_room
from lobby.models import Player, Room
from lobby.models.returning import Dismissal
from lobby.room_state import LockedRoom
from lobby.standing import MOST_WATCHERS as MOST_WATCHERS  # noqa: PLC0414 - released here
from lobby.standing import leaves_watching, standing


def unused_code() -> str:
    code = codes.new_code()
    while Room.objects.filter(code=code).exists():
        code = codes.new_code()
    return code


@transaction.atomic
def create_room(host: User, game: str) -> Room:
    arrivals.hold(host)
    if banned := sanctions.ban_on(host.id):
        raise banned
    room = last_settings.next_room(host, game)
    room.code = unused_code()
    room.save()
    room.host = Player.objects.create(
        room=room, user=host, own_name=host.name if host.is_guest else "", away_since=timezone.now()
    )
    room.save()
    return room


def why_shut(room: Room, players: list[Player], user: User | None) -> Refusal | None:
    """What keeps someone who is not in `room` from taking a seat in it."""
    others = [player for player in players if user is None or player.user_id != user.id]
    return standing(room, others, user).why_not("sit")


def may_watch(room: Room, shut: Refusal | None) -> bool:
    return leaves_watching(room, shut)


def join(room_id: int, user: User | None, typed_name: str, *, watching: bool = False) -> User:
    """Let `user`, or a new guest, in. A refused visitor leaves no row behind."""
    with locked_room(room_id) as locked:
        room = locked.room
        if user:
            arrivals.hold(user, room)
        theirs = standing(room, locked.everyone, user)
        if user and theirs.place:
            return user
        sits = theirs.may("sit")
        if not sits:
            theirs.require("watch" if watching else "sit")
        name = ""
        if user is None or user.is_guest:
            name = free_name(typed_name, locked.everyone)
            if user is None:
                user = guests.create_guest(name)
                give_spare_face(user, [other.user for other in locked.everyone if other.user])
            arrivals.adopt_name(user, name, room)
        player = Player(user=user, own_name=name, away_since=locked.now, watching=True)
        locked.add(player)
        if sits:
            _seat(locked, player)
        return user


def sit(locked: LockedRoom, user_id: int, _command: Sit) -> None:
    player = locked.player_of(user_id)
    if player.watching:
        standing(locked.room, locked.everyone, player.user).require("sit")
        _seat(locked, player)


def rename(locked: LockedRoom, user_id: int, command: Rename) -> None:
    player = locked.player_of(user_id)
    locked.require_no_play()
    assert player.user
    name = free_name(command.name, [other for other in locked.everyone if other != player])
    if name != player.name and (muted := sanctions.mute_on(user_id)):
        raise muted
    if player.is_member:
        arrivals.require_free_to_be(player.user, name)
        guests.rename(player.user, name)
    else:
        arrivals.adopt_name(player.user, name, locked.room)
    locked.update(player, own_name="" if player.is_member else name)


def dismiss(room_id: int, user_id: int, match_id: str) -> None:
    """Leave from the home page. `match_id` is the match whose cost was shown, or empty."""
    with locked_room(room_id) as locked:
        player, room = locked.find_player(user_id), locked.room
        if player is None:
            return
        if room.is_playing and str(room.match_id) != match_id:
            raise Refusal("stale", gettext_noop("The match has started."))
        is_theirs_alone = locked.people == [player] and not room.event_code
        if room.match and room.is_playing and not room.match.rated and is_theirs_alone:
            actions.let_lapse(room.match.id)
            locked.reread_match()
        leave(locked, user_id, Leave(id=""))
        if locked.find_player(user_id) and player.seat:
            Dismissal.objects.get_or_create(seat=player.seat)


def leave(locked: LockedRoom, user_id: int, _command: Leave) -> None:
    """In a match the seat is kept, so that its player can come back to it."""
    player, room = locked.player_of(user_id), locked.room
    if room.match_id and room.is_playing and not player.watching:
        actions.set_left(room.match_id, user_id, left=True)
        locked.reread_match()
    if not room.is_playing or player.watching:
        if room.maker_id == user_id and room.keeper_id is None:
            room.maker = None  # Unlike being away or unseated, this gives the room up.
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


def _seat(locked: LockedRoom, player: Player) -> None:
    """A person comes before a rival, and whoever sits after a match has come for the next."""
    if len(locked.players) >= locked.room.rules.most_seats:
        locked.drop(next(other for other in reversed(locked.players) if other.rival))
    if player.user and player.user.is_guest:
        former_selves.recognise(locked.room, locked.everyone, player.user, player.name)
    elif player.user:
        former_selves.reclaim(locked.room, player.user)
    locked.watchers.remove(player)
    # With nobody here, a newcomer's wish alone would deal the room's own people out.
    has_company = any(other.present for other in locked.people)
    wants_rematch = locked.room.match_id is not None and has_company
    locked.update(player, watching=False, wants_rematch=wants_rematch)
    locked.players = sorted([*locked.players, player], key=lambda seated: seated.id)
    if locked.room.keeper_id == player.user_id:
        locked.room.host = player
    matches.deal_rematch_if_agreed(locked)
