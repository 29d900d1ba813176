"""What becomes of seats when an account changes. The lobby calls these, under its rooms' locks."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from games.actions.locked_match import locked_match
from games.actions.seats import set_left
from games.models import Match, Seat
from games.play.match_state import Snapshot
from games.ratings import ladders


def matches_touched(users: Sequence[User]) -> set[UUID]:
    """Those whose seats a change to these users may write."""
    may_change = Q(match__status=Match.Status.PLAYING) | Q(user__is_guest=True) | ~Q(own_name="")
    return set(Seat.objects.filter(may_change, user__in=users).values_list("match", flat=True))


def lock_matches(match_ids: Collection[UUID]) -> None:
    """With the ladders of those that a player's going could end and rate."""
    found = Match.objects.filter(pk__in=match_ids).order_by("id").only("game", "rated", "status")
    matches = list(found.select_for_update(no_key=True))
    for family in sorted({one.rules.family for one in matches if one.rated and one.is_playing}):
        ladders.lock(family)


def move_seats(guest: User, member: User, **_: Any) -> None:
    """Where both play in one match, the member keeps their own seat and the guest's is left."""
    for match_id in _running(guest):
        with locked_match(match_id) as snapshot:
            _move_seat(snapshot, guest, member)
    Seat.objects.filter(user=guest).exclude(match__seats__user=member).update(user=member)


def _move_seat(snapshot: Snapshot, guest: User, member: User) -> None:
    seat = snapshot.find_seat(guest.id)
    own = next((other for other in snapshot.seats if other.user_id == member.id), None)
    if seat is None or not snapshot.match.is_playing:
        return
    if own is None:
        snapshot.update_seat(seat, user=member)
    elif own.rival:
        # The member lost that seat, and plays on in this one. Nobody can have two, so they swap.
        snapshot.update_seat(own, user=None)
        snapshot.update_seat(seat, user=member)
        snapshot.update_seat(own, user=guest, own_name=member.name)
    else:
        snapshot.update_seat(
            seat, left=True, absence=Seat.Absence.LEFT, connected=False, wants_finish=False
        )


def leave_matches(user: User) -> None:
    for match_id in _running(user):
        set_left(match_id, user.id, left=True)


def forget_own_names(user: User) -> None:
    Seat.objects.filter(user=user).exclude(own_name="").update(own_name="")


def show_again(match_id: UUID) -> None:
    """Send everyone a new view, after a change to a user that the match's own rows do not show."""
    with locked_match(match_id) as snapshot:
        snapshot.changed = True


def _running(user: User) -> list[UUID]:
    running = Match.objects.filter(seats__user=user, status=Match.Status.PLAYING)
    return list(running.order_by("id").values_list("id", flat=True))
