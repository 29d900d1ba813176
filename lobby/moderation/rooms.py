"""Closing a room, removing someone from it, and speaking to it."""

from django.db.models import QuerySet

from accounts.labels import Roster
from accounts.models import User
from games.actions import moderating
from games.engine.refusal import Refusal, gettext_noop
from games.live.right_of_way import giving_way
from lobby.actions import chat, host_controls, regular_tables
from lobby.locked_room import locked_room
from lobby.models import Player, Room
from lobby.moderation.announcing import announce_in
from lobby.room_state import LockedRoom


def close(room: Room, reason: str) -> None:
    with locked_room(room.id) as locked:
        _require_open(locked)
        room = locked.room
        if room.match_id:
            moderating.abandon(room.match_id)
        for player in locked.everyone:
            locked.drop(player)
        room.closed_at, room.closed_because = locked.now, reason
        room.keeper, room.name, locked.changed = None, "", True


def remove(place: Player) -> None:
    with locked_room(place.room_id) as locked:
        player = locked.find_player(place.user_id) if place.user_id else None
        if player is None:
            raise Refusal("no_such_player", gettext_noop("That player cannot be removed."))
        expel(locked, player, bar=True)


def expel(locked: LockedRoom, player: Player, *, bar: bool) -> None:
    if bar and player.user_id and player.user_id == locked.room.keeper_id:
        regular_tables.pass_on(locked)
    host_controls.expel(locked, player, bar=bar, by_moderator=True)
    chat.post_news(locked, "expelled")


def announce(room: Room, text: str) -> None:
    with locked_room(room.id) as locked:
        _require_open(locked)
        chat.post_notice(locked, text)


def announce_to_all(text: str) -> None:
    """To every room that someone has open."""
    tell(Player.objects.filter(leases__isnull=False), text)


def tell(places: QuerySet[Player], text: str) -> None:
    announce_in(_room_ids(places), text)


def tell_about(user: User, code: str) -> None:
    """In each of their rooms, by the name that they have there."""
    for room_id in _room_ids(user.places.all()):
        with locked_room(room_id) as locked:
            if place := locked.find_player(user.id):
                name = Roster(locked.players, locked.watchers).label(place)
                chat.post_news(locked, code, about=user, name=name)


def show_again(places: QuerySet[Player]) -> None:
    """After a change to what these people may do."""
    for room_id in giving_way(_room_ids(places)):
        with locked_room(room_id) as locked:
            locked.changed = True


def _room_ids(places: QuerySet[Player]) -> list[int]:
    return sorted(set(places.values_list("room", flat=True)))


def _require_open(locked: LockedRoom) -> None:
    if locked.room.closed_at:
        raise Refusal("closed", gettext_noop("This room has closed."))
