"""What a host can do about who is in the room, at any time."""

from typing import Any

from django.dispatch import receiver
from msgspec import UNSET

from games import actions
from games.engine.refusal import Refusal, gettext_noop
from games.models import STAND_IN
from lobby.actions import chat, rooms
from lobby.actions.rivals import spare_name
from lobby.commands import Guard, LiftBar, Remove, ReplaceLink
from lobby.models import Claim, Player
from lobby.room_state import LockedRoom, news_made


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
    locked.tell("link_replaced")


def remove(locked: LockedRoom, user_id: int, command: Remove) -> None:
    locked.require_host(user_id)
    room, player = locked.room, locked.player_by_id(command.player)
    if player is None or player.user_id == user_id or (player.rival and room.is_playing):
        raise Refusal("no_such_player", gettext_noop("That player cannot be removed."))
    if room.match and room.is_playing and room.match.rated and not player.watching:
        raise Refusal("rated", gettext_noop("Nobody can be removed from a rated match."))
    is_owner = player.user_id is not None and player.user_id == room.owner_id
    if command.bar is True and is_owner:
        raise Refusal("owner", gettext_noop("This is their room, so they cannot be barred."))
    # Clearing a regular table's seat of someone who is not here must not bar them for good.
    is_tidying = room.keeper_id is not None and player.away_since and not room.is_playing
    bar = not (is_tidying or is_owner) if command.bar is UNSET else command.bar
    expel(locked, player, bar=bar)


def lift_bar(locked: LockedRoom, user_id: int, command: LiftBar) -> None:
    locked.require_host(user_id)
    room = locked.room
    if room.removed_by_moderator.filter(pk=command.person).exists():
        raise Refusal("moderators_bar", gettext_noop("A host cannot undo what a moderator did."))
    room.removed.remove(command.person)
    locked.changed = True


def expel(
    locked: LockedRoom, player: Player, *, bar: bool = True, by_moderator: bool = False
) -> None:
    """In a running match, a rival takes the seat. `bar` keeps them from coming back by the link.

    A moderator tells the room in their own words, and no host can lift their bar.
    """
    room, user_id, name = locked.room, player.user_id, locked.label(player)
    if user_id and bar:
        room.removed.add(user_id)
        if by_moderator:
            room.removed_by_moderator.add(user_id)
    if not (room.match_id and room.is_playing and user_id) or player.watching:
        if user_id and not by_moderator:
            locked.tell("removed" if bar or player.watching else "seat_freed", name=name)
        rooms.give_up_place(locked, player)
        return
    rival_name = spare_name(locked)
    actions.replace_with_rival(room.match_id, user_id, rival_name=rival_name)
    locked.reread_match()
    Claim.objects.filter(player=player).delete()
    player.leases.all().delete()
    locked.update(player, user=None, rival=STAND_IN, rival_name=rival_name, away_since=None)
    if not by_moderator:
        locked.tell("removed", name=name, rival=rival_name)


@receiver(news_made)
def post_news(locked: LockedRoom, code: str, values: dict[str, Any], **_: Any) -> None:
    chat.post_news(locked, code, **values)
