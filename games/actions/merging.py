"""What becomes of a guest's seats when they sign in."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged
from games.actions.locked_match import locked_match
from games.models import Match, Seat


@receiver(guest_merged)
def move_seats(guest: User, member: User, **_: Any) -> None:
    """Where both sat in one match, the member keeps their own seat and the guest's is left."""
    running = Match.objects.filter(seats__user=guest, status=Match.Status.PLAYING)
    for match_id in running.order_by("id").values_list("id", flat=True):
        with locked_match(match_id) as snapshot:
            seat = snapshot.find_seat(guest.id)
            if seat and all(other.user_id != member.id for other in snapshot.seats):
                snapshot.update_seat(seat, user=member)
            elif seat and snapshot.match.is_playing:
                snapshot.update_seat(seat, left=True, connected=False, wants_finish=False)
    # Nothing else writes who sat in a match that is over, so these need no lock each.
    Seat.objects.filter(user=guest).exclude(match__seats__user=member).update(user=member)


def show_again(match_id: UUID) -> None:
    """Send everyone a new view, after a change to a user that the match's own rows do not show."""
    with locked_match(match_id) as snapshot:
        snapshot.changed = True
