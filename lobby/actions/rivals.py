"""Computer rivals in a room's seats, and playing against them at once."""

from typing import Final

from django.db import transaction

from accounts.models import User
from accounts.names import same_name
from games.engine.house_rules import RuleValues
from games.engine.refusal import Refusal, gettext_noop
from games.engine.rivals import Strength
from games.models.matches import RIVAL_NAMES
from lobby.actions import choosing, matches, rooms
from lobby.commands import SeatRival
from lobby.locked_room import locked_room
from lobby.models import Player, Room
from lobby.room_state import LockedRoom

NAMES: Final = RIVAL_NAMES


def seat_rival(locked: LockedRoom, user_id: int, command: SeatRival) -> None:
    """Fill an empty seat, or change the strength of the rival that is named."""
    locked.require_host(user_id)
    locked.require_no_play()
    if command.player is None:
        _add(locked, command.strength)
        return
    player = locked.player_by_id(command.player)
    if player is None or not player.rival:
        raise Refusal("no_such_player", gettext_noop("That is not one of the rivals."))
    locked.update(player, rival=command.strength)


@transaction.atomic
def play_now(
    user: User,
    *,
    game: str,
    target: int | None,
    turn_seconds: int | None,
    rivals: int,
    strength: Strength,
    rounds: int | None = None,
    rules: RuleValues | None = None,
) -> Room:
    """By exactly these settings, whatever `user` chose last. `rounds` replaces `target`."""
    with locked_room(rooms.create_room(user, game).id) as locked:
        room = locked.room
        room.target, room.round_limit = target if rounds is None else None, rounds
        room.turn_seconds, room.timer_chosen = turn_seconds, turn_seconds is not None
        room.house_rules = room.rules.read_rules(rules)
        choosing.require_possible(room)
        for _ in range(rivals):
            _add(locked, strength)
        matches.deal(locked)
    return room


def _add(locked: LockedRoom, strength: Strength) -> None:
    if len(locked.players) >= locked.room.rules.most_seats:
        raise Refusal("full", gettext_noop("This room is full."))
    locked.add(Player(rival=strength, rival_name=spare_name(locked)))


def spare_name(locked: LockedRoom) -> str:
    """One that nobody here has, or else at least no other rival."""

    def clashes(name: str) -> tuple[bool, bool]:
        namesakes = [other for other in locked.everyone if same_name(name, other.name)]
        return any(other.rival for other in namesakes), bool(namesakes)

    return min(NAMES, key=clashes)
