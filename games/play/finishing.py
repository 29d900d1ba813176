"""A match's end: each seat's place, and the records. Rated or at an event, leaving never pays."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from django.db.models import Max

from games.engine.game import USUAL_MOST_SEATS
from games.models import Match, Move, Occupant, Score, Seat
from games.play.match_state import Snapshot
from games.ratings import updates

MOST_STAND_IN_TURNS: Final = 3
PENALTIES: Final = {
    Seat.PlacedBy.STAND_IN: -1,
    Seat.PlacedBy.LEFT: -2,
    Seat.PlacedBy.REMOVED: -2,
    Seat.PlacedBy.RESIGNED: -3,
}
"""Each ranks below any score, however low, and its seats share their place."""


def placed_by(match: Match, seat: Seat) -> Seat.PlacedBy:
    """What would decide this seat's place if the match ended now."""
    if seat.resigned:
        return Seat.PlacedBy.RESIGNED
    if not (match.rated or match.refereed):
        return Seat.PlacedBy.SCORE
    if seat.left:
        return Seat.PlacedBy.REMOVED if seat.was_removed else Seat.PlacedBy.LEFT
    is_over_limit = seat.stand_in_turns > MOST_STAND_IN_TURNS
    return Seat.PlacedBy.STAND_IN if is_over_limit else Seat.PlacedBy.SCORE


def places(snapshot: Snapshot) -> list[int]:
    """Each seat's if the match ended now, with ties shared."""
    merits = [_merit(snapshot.match, seat) for seat in snapshot.seats]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def leader(snapshot: Snapshot) -> int | None:
    """The seat that is alone in first place."""
    ranked = places(snapshot)
    return ranked.index(1) if ranked.count(1) == 1 else None


def early_ending(snapshot: Snapshot) -> Match.Ending:
    """What it would be called if everyone still in the match chose to finish now."""
    # Gains and losses can bring every total back to nothing, which is a tie.
    has_scored = any(seat.total or seat.best_round for seat in snapshot.seats)
    if set(places(snapshot)) == {1} and not has_scored:
        return Match.Ending.NO_SCORE
    if len(snapshot.stayers) > 1:
        return Match.Ending.AGREEMENT
    had_company = sum(seat.user_id is not None for seat in snapshot.seats) > 1
    return Match.Ending.OTHERS_LEFT if had_company else Match.Ending.STOPPED


def must_be_waited_for(snapshot: Snapshot, seat: Seat) -> bool:
    """The last one in a rated match cannot claim it under a moderator's pause, so loses nothing."""
    return snapshot.match.rated and snapshot.match.held and snapshot.stayers == [seat]


def ends_by_leaving(snapshot: Snapshot, seat: Seat) -> bool:
    """The last to go from a rated match has won, and must not lose to a leaver who comes back."""
    return snapshot.match.rated and not snapshot.match.held and snapshot.stayers == [seat]


def place_seats(snapshot: Snapshot) -> None:
    match = snapshot.match
    if not match.counts:
        match.rated = False
        return
    for seat, place in zip(snapshot.seats, places(snapshot), strict=True):
        snapshot.update_seat(seat, place=place, placed_by=placed_by(match, seat))
    match.winner = leader(snapshot)


def count_stand_in_turns(snapshot: Snapshot, seat: Seat) -> None:
    """From the record, as one turn can hold several moves."""
    snapshot.flush()
    moves = Move.objects.filter(round__match=snapshot.match, seat=seat.number, by_rival=True)
    snapshot.update_seat(seat, stand_in_turns=len(set(moves.values_list("round", "turn"))))


def unrated_because(
    seats: Sequence[Occupant],
    *,
    hints: bool,
    house_rules: Mapping[str, object] | None = None,
    rated_seats: int = USUAL_MOST_SEATS,
) -> list[str]:
    reasons = {
        "guests": any(seat.user is not None and not seat.is_member for seat in seats),
        "rivals": any(seat.user is None for seat in seats),
        "hints": hints,
        "house_rules": bool(house_rules),
        "seats": len(seats) > rated_seats,
    }
    return [reason for reason, holds in reasons.items() if holds]


def will_be_rated(
    seats: Sequence[Occupant],
    *,
    hints: bool,
    house_rules: Mapping[str, object] | None = None,
    rated_seats: int = USUAL_MOST_SEATS,
) -> bool:
    return not unrated_because(seats, hints=hints, house_rules=house_rules, rated_seats=rated_seats)


def record_match(match: Match, seats: Sequence[Seat], **_: Any) -> None:
    """Enter a match in its players' records and ratings, or strike it out."""
    if match.counts:
        _enter(match, seats)
    else:
        match.seats.update(finished_at=None, result="")
    updates.follow(match)


def _merit(match: Match, seat: Seat) -> tuple[int, int]:
    penalty = PENALTIES.get(placed_by(match, seat))
    return (penalty, 0) if penalty else (0, seat.total)


def _enter(match: Match, seats: Sequence[Seat]) -> None:
    scores = Score.objects.filter(seat__in=seats, points__gt=0)
    best = dict(scores.values_list("seat").annotate(Max("points")))
    first = Seat.Result.TIED if match.winner is None else Seat.Result.WON
    for seat in seats:
        seat.finished_at, seat.family = match.ended_at, match.rules.family
        seat.result = first if seat.place == 1 else Seat.Result.LOST
        seat.public, seat.best_round = not match.private, best.get(seat.pk, 0)
    Seat.objects.bulk_update(seats, ["finished_at", "family", "result", "public", "best_round"])
