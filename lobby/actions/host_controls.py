"""What a host can do about who is in the room, at any time."""

from msgspec import UNSET

from games import actions
from games.engine.refusal import Refusal, gettext_noop
from games.models import STAND_IN
from lobby.actions import rooms
from lobby.actions.rivals import spare_name
from lobby.commands import Guard, Remove, ReplaceLink
from lobby.models import Claim, Player
from lobby.room_state import LockedRoom


def guard(locked: LockedRoom, user_id: int, command: Guard) -> None:
    locked.require_host(user_id)
    room = locked.room
    if command.locked is not UNSET:
        room.locked = command.locked
    if command.spectators is not UNSET:
        room.spectators = command.spectators
    for watcher in [] if room.spectators else list(locked.watchers):
        locked.drop(watcher)
    locked.changed = True


def replace_link(locked: LockedRoom, user_id: int, _command: ReplaceLink) -> None:
    locked.require_host(user_id)
    room = locked.room
    room.former_code, room.code, locked.changed = room.code, rooms.unused_code(), True
    Claim.objects.filter(player__in=locked.players).delete()


def remove(locked: LockedRoom, user_id: int, command: Remove) -> None:
    locked.require_host(user_id)
    room, player = locked.room, locked.player_by_id(command.player)
    if player is None or player.user_id == user_id or (player.rival and room.is_playing):
        raise Refusal("no_such_player", gettext_noop("That player cannot be removed."))
    if room.match and room.is_playing and room.match.rated and not player.watching:
        raise Refusal("rated", gettext_noop("Nobody can be removed from a rated match."))
    # Clearing a regular table's seat of someone who is not here must not bar them for good.
    is_tidying = room.keeper_id is not None and player.away_since and not room.is_playing
    expel(locked, player, bar=not is_tidying and player.user_id != room.keeper_id)


def expel(locked: LockedRoom, player: Player, *, bar: bool = True) -> None:
    """In a running match, a rival takes the seat. `bar` keeps them from coming back by the link."""
    room, user_id = locked.room, player.user_id
    if user_id and bar:
        room.removed.add(user_id)
    if not (room.match_id and room.is_playing and user_id) or player.watching:
        rooms.give_up_place(locked, player)
        return
    actions.replace_with_rival(room.match_id, user_id)
    locked.reread_match()
    Claim.objects.filter(player=player).delete()
    player.leases.all().delete()
    name = spare_name(locked)
    locked.update(player, user=None, rival=STAND_IN, rival_name=name, away_since=None)
