"""A room that a member keeps under a name, so that a group can come back to one link."""

from dataclasses import dataclass

from django.db.models import Count, F, Q, Sum

from accounts.labels import Roster
from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from games.models import Match, Seat
from lobby.actions.rooms import free_name
from lobby.commands import KeepTable
from lobby.locked_room import locked_room
from lobby.models import Room
from lobby.room_state import LockedRoom


@dataclass(frozen=True)
class Standing:
    name: str
    is_member: bool
    matches: int
    wins: int
    points: int


def keep(locked: LockedRoom, user_id: int, command: KeepTable) -> None:
    player, room = locked.player_of(user_id), locked.room
    if not player.is_member:
        raise Refusal("members_only", gettext_noop("Only a member can keep a table."))
    if room.keeper_id is None:
        locked.require_host(user_id)
    elif room.keeper_id != user_id:
        raise Refusal("not_keeper", gettext_noop("Someone else keeps this table."))
    name = free_name(command.name, [], may_say_moderator=True)
    room.keeper, room.name, locked.changed = player.user, name, True


def give_up(room_id: int, user: User) -> None:
    with locked_room(room_id) as locked:
        if locked.room.keeper_id == user.id:
            locked.room.keeper, locked.room.name, locked.changed = None, "", True


def belongs_to(room: Room, user: User) -> bool:
    """Whether `user` keeps this table, sits at it, or ever played at it."""
    return not room.removed.contains(user) and (
        room.keeper_id == user.id
        or room.players.filter(user=user, watching=False).exists()
        or room.past_matches.filter(seats__user=user).exists()
    )


def roster_at(room: Room) -> Roster:
    """Everyone who finished a match here, so that each has one label on every page of them."""
    finished = room.past_matches.filter(status=Match.Status.FINISHED)
    seats = Seat.objects.filter(match__in=finished)
    rivals = seats.filter(user=None).order_by().values_list("rival_name", flat=True).distinct()
    people = User.objects.filter(pk__in=seats.values("user"))
    return Roster(people, [Seat(rival_name=name) for name in rivals])


def standings(room: Room) -> list[Standing]:
    finished = room.past_matches.filter(status=Match.Status.FINISHED)
    rows = (
        Seat.objects.filter(match__in=finished, user__isnull=False)
        .values_list("user")
        .annotate(
            matches=Count("id"),
            wins=Count("id", filter=Q(match__winner=F("number"))),
            points=Sum("total"),
        )
        .order_by("-wins", "-points", "matches", "user")
    )
    users = User.objects.in_bulk([row[0] for row in rows])
    roster = Roster(users.values())
    return [
        Standing(roster.label(users[pk]), not users[pk].is_guest, *figures) for pk, *figures in rows
    ]
