"""A match's end: each seat's place, and the records. In a rated match, leaving never pays."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from django.db.models import Max

from games.models import Match, Move, Occupant, Score, Seat
from games.play.match_state import Snapshot
from games.ratings import updates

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


def will_be_rated(seats: Sequence[Occupant], *, hints: bool) -> bool:
    return not hints and all(seat.is_member for seat in seats)


def record_match(match: Match, seats: Sequence[Seat], **_: Any) -> None:
    """Enter a match in its players' records and ratings, or strike it out."""
    if match.status == Match.Status.FINISHED:
        _enter(match, seats)
    else:
        match.seats.update(finished_at=None, result="")
    updates.follow(match)


def _enter(match: Match, seats: Sequence[Seat]) -> None:
    scores = Score.objects.filter(seat__in=seats)
    best = dict(scores.values_list("seat").annotate(Max("points")))
    first = Seat.Result.TIED if match.winner is None else Seat.Result.WON
    for seat in seats:
        seat.finished_at, seat.family = match.ended_at, match.rules.family
        seat.result = first if seat.place == 1 else Seat.Result.LOST
        seat.public, seat.best_round = not match.private, best.get(seat.pk, 0)
    Seat.objects.bulk_update(seats, ["finished_at", "family", "result", "public", "best_round"])
