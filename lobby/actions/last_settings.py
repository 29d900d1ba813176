"""A host's next room for a game starts as they last set one up.

That begins when they first name rules, a preset or rounds. Until then every room starts standard.
"""

from typing import Final

from msgspec import UNSET

from accounts.models import User
from games.engine.refusal import Refusal
from lobby.actions import choosing
from lobby.commands import Configure
from lobby.models import LastSettings, Room
from lobby.room_state import LockedRoom

CARRIED: Final = ("house_rules", "target", "round_limit", "turn_seconds", "timer_chosen")


def remember(locked: LockedRoom, user_id: int, command: Configure) -> None:
    room = locked.room
    values = {name: getattr(room, name) for name in CARRIED} | {"chosen_at": locked.now}
    if (command.rules, command.preset, command.rounds) != (UNSET, UNSET, UNSET):
        # One statement, as a host can be setting up two rooms at once.
        LastSettings.objects.bulk_create(
            [LastSettings(user_id=user_id, family=room.rules.family, **values)],
            update_conflicts=True,
            unique_fields=["user", "family"],
            update_fields=list(values),
        )
    elif (command.target, command.turn_seconds) != (UNSET, UNSET):
        LastSettings.objects.filter(user=user_id, family=room.rules.family).update(**values)


def next_room(host: User, game: str) -> Room:
    """Not yet saved. It is standard if their last settings are no longer on offer."""
    room = _standard_room(game)
    if last := LastSettings.objects.filter(user=host, family=room.rules.family).first():
        room.target, room.round_limit = last.target, last.round_limit
        if last.timer_chosen:
            room.turn_seconds, room.timer_chosen = last.turn_seconds, True
        try:
            room.house_rules = room.rules.read_rules(last.house_rules)
            choosing.require_possible(room)
        except Refusal:
            return _standard_room(game)
    return room


def merge(guest: User, member: User) -> None:
    """For each game, the later of the two stays."""
    for theirs in LastSettings.objects.filter(user=guest):
        own = LastSettings.objects.filter(user=member, family=theirs.family)
        own.filter(chosen_at__lte=theirs.chosen_at).delete()
        theirs.delete()
        theirs.user = member
        LastSettings.objects.bulk_create([theirs], ignore_conflicts=True)


def _standard_room(game: str) -> Room:
    room = Room(game=game)
    room.target = room.rules.default_target
    return room
