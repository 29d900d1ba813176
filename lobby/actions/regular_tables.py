"""A room that a member keeps under a name, so that a group can come back to one link."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Count, F, Q, Sum

from accounts.labels import Roster
from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from games.models import Seat
from lobby import sanctions
from lobby.actions import former_selves
from lobby.actions.rooms import free_name
from lobby.commands import HandOverTable, KeepTable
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
    face: str = field(default="", compare=False)


def keep(locked: LockedRoom, user_id: int, command: KeepTable) -> None:
    player, room = locked.player_of(user_id), locked.room
    if not player.is_member:
        raise Refusal("members_only", gettext_noop("Only a member can keep a table."))
    if room.keeper_id is None:
        locked.require_host(user_id)
        if room.maker_id not in (None, user_id):
            raise Refusal("not_maker", gettext_noop("Only whoever made the room can keep it."))
    elif room.keeper_id != user_id:
        raise Refusal("not_keeper", gettext_noop("Someone else keeps this table."))
    name = free_name(command.name, [], may_say_moderator=True)
    room.keeper = room.maker = player.user
    room.name, locked.changed = name, True


def hand_over(locked: LockedRoom, user_id: int, command: HandOverTable) -> None:
    if locked.room.keeper_id != user_id:
        raise Refusal("not_keeper", gettext_noop("Someone else keeps this table."))
    heir = locked.player_by_id(command.player)
    if heir is None or heir.user is None or heir.user_id == user_id or not heir.user.is_active:
        raise Refusal("no_such_player", gettext_noop("Choose someone else who is in the room."))
    if not heir.is_member:
        raise Refusal("members_only", gettext_noop("Only a member can keep a table."))
    _give_to(locked, heir.user)


def pass_on(locked: LockedRoom) -> None:
    """The keeper is going. The member who has played here most takes over, if there is one."""
    room = locked.room
    seats = Seat.objects.filter(match__in=room.past_matches.all(), user__isnull=False)
    played = dict(seats.order_by().values_list("user").annotate(Count("id")))
    seated = [player.user_id for player in locked.people]
    members = (
        User.objects.filter(pk__in=[*played, *seated], is_guest=False, is_active=True)
        .exclude(pk=room.keeper_id or 0)
        .exclude(pk__in=room.removed.all())
    )
    for member in sorted(members, key=lambda one: (-played.get(one.id, 0), one.id)):
        if not sanctions.ban_on(member.id):
            _give_to(locked, member)
            return
    room.keeper, room.maker, room.name, locked.changed = None, None, "", True


def _give_to(locked: LockedRoom, member: User) -> None:
    locked.room.keeper = locked.room.maker = member
    locked.changed = True
    locked.tell(
        "keeper_changed", about=member, name=Roster(locked.everyone, [member]).label(member)
    )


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
    finished = room.counted_matches
    seats = Seat.objects.filter(match__in=finished)
    rivals = seats.filter(user=None).order_by().values_list("rival_name", flat=True).distinct()
    people = User.objects.filter(pk__in=seats.values("user"))
    return Roster(_as_known_at(room, people).values(), [Seat(rival_name=name) for name in rivals])


def standings(room: Room) -> list[Standing]:
    finished = room.counted_matches
    rows = (
        Seat.objects.filter(match__in=finished, user__isnull=False)
        .annotate(owner=former_selves.row_owner(room))
        .values_list("owner")
        .annotate(
            matches=Count("id"),
            wins=Count("id", filter=Q(match__winner=F("number"))),
            points=Sum("total"),
        )
        .order_by("-wins", "-points", "matches", "owner")
    )
    users = User.objects.in_bulk([row[0] for row in rows])
    known = _as_known_at(room, users.values())
    roster = Roster(known.values())
    return [
        Standing(roster.label(known[pk]), known[pk].is_member, played, wins, points, users[pk].face)
        for pk, played, wins, points in rows
    ]


def _as_known_at(room: Room, users: Iterable[User]) -> dict[int, Seat]:
    """A guest may have another name in another room."""
    names = former_selves.names_at(room)
    return {user.id: Seat(user=user, own_name=names.get(user.id, "")) for user in users}
