"""Rating a run of matches. Playing, voiding and rebuilding all go through here."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, Final

from django.db.models import QuerySet

from games.engine.catalogue import levels_of
from games.models import Ladder, Match, Rating, RatingChange, Seat
from games.ratings.skill import Skill, after_match

MATCHES_AT_ONCE: Final = 2000

Result = list[dict[str, Any]]
"""One match's seats."""


def rated_seats(family: str) -> QuerySet[Seat]:
    games = [game.key for game in levels_of(family)]
    return Seat.objects.filter(match__game__in=games, match__rating_order__isnull=False)


def enter(ladder: Ladder, seats: QuerySet[Seat]) -> int:
    """Rate the finished matches of these seats in their order, and say how many there were."""
    entered = 0
    results = _results(seats)
    while batch := list(islice(results, MATCHES_AT_ONCE)):
        _enter_batch(ladder, batch)
        entered += len(batch)
    return entered


def undo(ladder: Ladder, seats: QuerySet[Seat]) -> None:
    """Put ratings back to where they were before these seats, which are the ladder's latest."""
    changes = RatingChange.objects.filter(seat__in=seats)
    touched = Rating.objects.filter(pk__in=changes.values("rating"))
    ratings = {rating.pk: rating for rating in touched.select_for_update().order_by("user")}
    for change in changes.order_by("-number").iterator():
        before = Skill(change.mu_before, change.sigma_before, change.number - 1)
        _set_skill(ratings[change.rating_id], before)
        if change.won_at and change.won_at >= ladder.wins_since:
            ratings[change.rating_id].recent_wins -= 1
    changes.delete()
    _save(ratings.values())


def _results(seats: QuerySet[Seat]) -> Iterator[Result]:
    rows = (
        seats.filter(match__status=Match.Status.FINISHED, user__isnull=False)
        .order_by("match__rating_order", "number")
        .values("id", "match", "user", "place", "number", "match__winner", "match__ended_at")
    )
    for _, group in groupby(rows.iterator(), itemgetter("match")):
        if len(result := [dict(row) for row in group]) > 1:
            yield result


def _enter_batch(ladder: Ladder, results: list[Result]) -> None:
    ratings = _lock_ratings(ladder, {seat["user"] for result in results for seat in result})
    changes = []
    for result in results:
        own = [ratings[seat["user"]] for seat in result]
        before = [Skill(rating.mu, rating.sigma, rating.matches) for rating in own]
        after = after_match(before, [seat["place"] for seat in result])
        for seat, rating, old, new in zip(result, own, before, after, strict=True):
            _set_skill(rating, new)
            won = seat["number"] == seat["match__winner"]
            if won and seat["match__ended_at"] >= ladder.wins_since:
                rating.recent_wins += 1
            changes.append(
                RatingChange(
                    seat_id=seat["id"],
                    rating=rating,
                    number=new.matches,
                    mu_before=old.mu,
                    sigma_before=old.sigma,
                    points=new.points,
                    gain=new.points - old.points,
                    won_at=seat["match__ended_at"] if won else None,
                )
            )
    RatingChange.objects.bulk_create(changes)
    _save(ratings.values())


def _lock_ratings(ladder: Ladder, user_ids: set[int]) -> dict[int, Rating]:
    known = Rating.objects.filter(family=ladder.family, user__in=user_ids)
    ratings = {rating.user_id: rating for rating in known.select_for_update().order_by("user")}
    newcomers = [Rating(user_id=id_, family=ladder.family) for id_ in user_ids - ratings.keys()]
    for rating in newcomers:
        _set_skill(rating, Skill())
        ratings[rating.user_id] = rating
    Rating.objects.bulk_create(newcomers)
    return ratings


def _set_skill(rating: Rating, skill: Skill) -> None:
    rating.mu, rating.sigma = skill.mu, skill.sigma
    rating.points, rating.matches = skill.points, skill.matches


def _save(ratings: Iterable[Rating]) -> None:
    # An upsert, since bulk_update builds a CASE for every row and column, and is far slower.
    Rating.objects.bulk_create(
        ratings,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["mu", "sigma", "points", "matches", "recent_wins"],
    )
