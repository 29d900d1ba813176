"""Where each seat finishes. In a rated match, leaving never pays."""

from collections import Counter
from typing import Final

from games.models import Move, Seat
from games.snapshot import Snapshot

MOST_STAND_IN_TURNS: Final = 3


def place_seats(snapshot: Snapshot) -> None:
    """By score, with ties shared. A sole first place is the winner."""
    is_rated = snapshot.match.rated
    stood_in = _stood_in_for(snapshot) if is_rated else set()

    def merit(seat: Seat) -> int:
        if is_rated and seat.left:
            return -2
        return -1 if seat.number in stood_in else seat.total

    for seat in snapshot.seats:
        ahead = sum(merit(other) > merit(seat) for other in snapshot.seats)
        snapshot.update_seat(seat, place=ahead + 1)
    first = [seat.number for seat in snapshot.seats if seat.place == 1]
    snapshot.match.winner = first[0] if len(first) == 1 else None


def _stood_in_for(snapshot: Snapshot) -> set[int]:
    moves = Move.objects.filter(round__match=snapshot.match, by_rival=True)
    turns = Counter(seat for seat, _, _ in set(moves.values_list("seat", "round", "turn")))
    return {
        seat for seat, count in turns.items() if seat is not None and count > MOST_STAND_IN_TURNS
    }
