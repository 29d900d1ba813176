"""A guest is a cookie, so a regular on a new browser is a new guest. Their row should follow."""

from typing import Any

from django.db.models import BigIntegerField, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.dispatch import receiver

from accounts.models import User
from accounts.names import same_name
from accounts.signals import guest_merged
from games.models import Seat
from lobby.models import Player, Room
from lobby.models.returning import FormerSelf


def row_owner(room: Room) -> Coalesce:
    """For a query of seats: the user in whose row of the standings each one counts."""
    later = FormerSelf.objects.filter(room=room, former=OuterRef("user"))
    return Coalesce(Subquery(later.values("user")), "user", output_field=BigIntegerField())


def names_at(room: Room) -> dict[int, str]:
    """What each guest who has finished a match at this table was last called there."""
    seats = Seat.objects.filter(
        match__in=room.counted_matches,
        user__is_guest=True,
        user__is_active=True,
    )
    latest_last = seats.select_related("user").order_by("match__started_at")
    return {seat.user_id: seat.name for seat in latest_last if seat.user_id}


def absent_regulars(room: Room, everyone: list[Player]) -> dict[int, str]:
    """The guests with a row of their own at a kept table, who have no place at it now."""
    if room.keeper_id is None:
        return {}
    passed_over = {
        *(player.user_id for player in everyone),
        *FormerSelf.objects.filter(room=room).values_list("former", flat=True),
        *room.removed.values_list("id", flat=True),
    }
    return {pk: name for pk, name in names_at(room).items() if pk not in passed_over}


def recognise(room: Room, everyone: list[Player], guest: User, name: str) -> None:
    """A guest who sits down under an absent regular's name carries on that regular's row."""
    if room.keeper_id is None:
        return
    reclaim(room, guest)
    for former_id, known_as in absent_regulars(room, everyone).items():
        if former_id != guest.id and same_name(name, known_as):
            carry_on(room, former_id, guest)
            return


def reclaim(room: Room, user: User) -> None:
    """Whoever comes back as themselves has their own row again."""
    FormerSelf.objects.filter(room=room, former=user).delete()


def carry_on(room: Room, former_id: int, user: User) -> None:
    if room.past_matches.filter(seats__user=former_id).filter(seats__user=user).exists():
        return  # They have played each other.
    known = FormerSelf.objects.filter(room=room)
    known.filter(former=user).delete()
    known.filter(user=former_id).update(user=user)
    FormerSelf.objects.update_or_create(room=room, former_id=former_id, defaults={"user": user})


@receiver(guest_merged)
def follow_merge(guest: User, member: User, **_: Any) -> None:
    FormerSelf.objects.filter(user=guest).update(user=member)
