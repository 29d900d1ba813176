"""The matches' part of a member's download. A round in progress or sealed is left out whole."""

from collections import defaultdict
from typing import Any

from django.db.models import F, Prefetch
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested
from games.history.seal import open_rounds
from games.models import Match, Move, Rating, RatingChange, Seat, Tally


@receiver(data_requested)
def matches_of(user: User, **_: Any) -> dict[str, Any]:
    ended = open_rounds().defer("state", "dealt", "recent_events")
    seats = (
        Seat.objects.filter(user=user)
        .select_related("match")
        .prefetch_related(
            "match__seats__user", Prefetch("match__rounds", ended), "match__rounds__scores"
        )
        .order_by("match__started_at")
    )
    moves = _own_moves(user)
    return {"matches": [_match(seat.match, seat, moves) for seat in seats]}


@receiver(data_requested)
def ratings_of(user: User, **_: Any) -> dict[str, Any]:
    ratings = Rating.objects.filter(user=user).order_by("family")
    changes = RatingChange.objects.filter(rating__user=user).order_by("rating", "number")
    return {
        "ratings": list(ratings.values("family", "points", "mu", "sigma", "matches")),
        "rating_changes": list(
            changes.values("points", "gain", family=F("rating__family"), match=F("seat__match"))
        ),
    }


@receiver(data_requested)
def tallies_of(user: User, **_: Any) -> dict[str, Any]:
    shown = open_rounds().filter(match__seats__user=user)
    tallies = Tally.objects.filter(seat__user=user, round__in=shown).order_by("round")
    counts = ("at_once", "later", "never", "turns", "lays", "other_plays", "key_turns")
    where = {"match": F("seat__match"), "round_number": F("round__number")}
    return {"reviews": list(tallies.values(*counts, **where))}


def _own_moves(user: User) -> dict[int, list[dict[str, Any]]]:
    own = Move.objects.filter(
        round__ended_at__isnull=False,
        round__match__seats__user=user,
        seat=F("round__match__seats__number"),
    )
    by_round = defaultdict(list)
    for round_id, sequence, body, by_rival, made_at in own.values_list(
        "round", "sequence", "body", "by_rival", "made_at"
    ):
        by_round[round_id].append(
            {"sequence": sequence, "move": body, "by_rival": by_rival, "made_at": made_at}
        )
    return by_round


def _match(match: Match, own: Seat, moves: dict[int, list[dict[str, Any]]]) -> dict[str, Any]:
    numbers = {seat.id: seat.number for seat in match.seats.all()}
    return {
        "id": match.id,
        "game": match.game,
        "status": match.status,
        "ending": match.ending,
        "private": match.private,
        "rated": match.rated,
        "target": match.target,
        "round_limit": match.round_limit,
        "house_rules": match.house_rules,
        "turn_seconds": match.turn_seconds,
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "your_seat": own.number,
        "your_hints": own.hints_used,
        "seats": [
            {
                "seat": seat.number,
                "name": seat.name,
                "total": seat.total,
                "place": seat.place,
                "placed_by": seat.placed_by,
            }
            for seat in match.seats.all()
        ],
        "rounds": [
            {
                "number": played.number,
                "seed": played.seed,
                "started_at": played.started_at,
                "ended_at": played.ended_at,
                "scores": [
                    {
                        "seat": numbers[score.seat_id],
                        "points": score.points,
                        "left": score.hand_value,
                    }
                    for score in played.scores.all()
                ],
                "your_moves": moves.get(played.id, []),
            }
            for played in match.rounds.all()
        ],
    }
