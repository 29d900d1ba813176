"""Who sits in a match's seats, and whether they are there."""

from uuid import UUID

from accounts.models import User
from games.actions.locked_match import locked_match
from games.engine.refusal import Refusal, gettext_noop
from games.models import STAND_IN, Seat
from games.play import finishing, policy
from games.play.match_state import Snapshot


def set_connected(match_id: UUID, user_id: int, *, connected: bool) -> None:
    """A player's socket has opened, which undoes having left, or their last one has closed."""
    with locked_match(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            if connected:
                snapshot.update_seat(seat, connected=True, away_since=None)
                _set_left(snapshot, seat, left=False)
            elif seat.connected:
                snapshot.update_seat(seat, connected=False, away_since=snapshot.now)
                if snapshot.match.pace.minds_absence:
                    snapshot.update_seat(seat, wants_finish=False)


def set_left(match_id: UUID, user_id: int, *, left: bool) -> None:
    with locked_match(match_id) as snapshot:
        if seat := snapshot.find_seat(user_id):
            _set_left(snapshot, seat, left=left)
            # Deleting the account of someone who had left already changes no seat.
            snapshot.changed |= policy.is_deserted(snapshot)


def replace_with_rival(match_id: UUID, user_id: int, rival_name: str = "") -> None:
    """For good, unlike leaving: the seat stays theirs only in the match's record."""
    with locked_match(match_id) as snapshot:
        if snapshot.match.is_playing and (seat := snapshot.find_seat(user_id)):
            snapshot.update_seat(
                seat,
                rival=STAND_IN,
                rival_name=rival_name,
                left=True,
                absence=Seat.Absence.REMOVED,
                connected=False,
            )


def hand_over_seat(match_id: UUID, seat_number: int, user: User) -> None:
    """Give a seat, an absent guest's or a rival's, to `user`."""
    with locked_match(match_id) as snapshot:
        snapshot.require_playing()
        seat = snapshot.seats[seat_number]
        if any(other.user_id == user.pk for other in snapshot.seats if other != seat):
            raise Refusal("seated", gettext_noop("That player has had another seat in this match."))
        absence = Seat.Absence.LEFT if seat.left else ""
        snapshot.update_seat(
            seat, user=user, rival="", rival_name="", connected=False, absence=absence
        )
        snapshot.withdraw_offers()


def _set_left(snapshot: Snapshot, seat: Seat, *, left: bool) -> None:
    if not snapshot.match.is_playing or seat.left == left or seat.resigned:
        return
    if left and finishing.must_be_waited_for(snapshot, seat):
        return
    if left and finishing.ends_by_leaving(snapshot, seat):
        snapshot.update_seat(seat, wants_finish=True)
    else:
        # The reason outlasts a return, so that the player can read it. Their next move clears it.
        absence = Seat.Absence.LEFT if left else seat.absence
        snapshot.update_seat(seat, left=left, absence=absence, timeouts_running=0)
