"""Who sits in a match's seats, and whether they are there."""

from uuid import UUID

from accounts.models import User
from games.actions.locked_match import locked_match
from games.models import STAND_IN, Seat
from games.play.match_state import Snapshot


def set_connected(match_id: UUID, user_id: int, *, connected: bool) -> None:
    """A player's socket has opened, which undoes having left, or their last one has closed."""
    with locked_match(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            snapshot.update_seat(seat, connected=connected)
            if connected:
                _set_left(snapshot, seat, left=False)


def set_left(match_id: UUID, user_id: int, *, left: bool) -> None:
    with locked_match(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            _set_left(snapshot, seat, left=left)


def replace_with_rival(match_id: UUID, user_id: int) -> None:
    """For good, unlike leaving: the seat stays theirs only in the match's record."""
    with locked_match(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            snapshot.update_seat(
                seat, rival=STAND_IN, left=True, connected=False, wants_finish=False
            )


def hand_over_seat(match_id: UUID, seat_number: int, user: User) -> None:
    """Give a seat, an absent guest's or a rival's, to `user`."""
    with locked_match(match_id) as snapshot:
        snapshot.require_playing()
        seat = snapshot.seats[seat_number]
        snapshot.update_seat(seat, user=user, rival="", rival_name="", connected=False)


def _set_left(snapshot: Snapshot, seat: Seat, *, left: bool) -> None:
    if not snapshot.match.is_playing or seat.left == left:
        return
    if left and snapshot.match.rated and all(one.left for one in snapshot.seats if one != seat):
        # The last to go has won, and must not lose to a leaver who comes back.
        snapshot.update_seat(seat, wants_finish=True)
    else:
        snapshot.update_seat(seat, left=left, timeouts_running=0)
