"""Keeping ratings true to the matches. Locks go match, then ladder, then ratings by user."""

from django.db import transaction

from games.models import Match, Rating, RatingChange
from games.ratings import ladders, ledger


@transaction.atomic
def follow(match: Match) -> None:
    """Make the ratings agree with this match's status. Asked twice, it changes nothing more."""
    counts = match.status == Match.Status.FINISHED
    if not match.rated or (not counts and match.rating_order is None):
        return
    ladder = ladders.lock(match.rules.family)
    if counts == RatingChange.objects.filter(seat__match=match).exists():
        return
    if match.rating_order is None:
        # Two matches can end in one order and win the lock in the other. A rebuild needs this one.
        match.rating_order = ladder.last_order = ladder.last_order + 1
        match.save(update_fields=["rating_order"])
        ladder.save(update_fields=["last_order"])
        ledger.enter(ladder, match.seats.all())
        return
    since = ledger.rated_seats(ladder.family).filter(match__rating_order__gte=match.rating_order)
    ledger.undo(ladder, since)
    ledger.enter(ladder, since)
    Rating.objects.filter(family=ladder.family, matches=0).delete()


def rebuild(family: str) -> int:
    """Work a game's ratings out again from its matches, and say how many counted."""
    _catch_up(family)
    with transaction.atomic():
        ladder = ladders.lock(family)
        RatingChange.objects.filter(rating__family=family).delete()
        Rating.objects.filter(family=family).delete()
        return ledger.enter(ladder, ledger.rated_seats(family))


def _catch_up(family: str) -> None:
    """Give a turn to each rated match that never had one, such as one that was imported."""
    finished = Match.objects.filter(rated=True, status=Match.Status.FINISHED, rating_order=None)
    for match in finished.order_by("ended_at", "id"):
        if match.rules.family == family:
            with transaction.atomic():
                follow(Match.objects.select_for_update(no_key=True).get(pk=match.pk))
