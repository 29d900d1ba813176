"""A game's lock, and its count of recent wins."""

from datetime import datetime, timedelta
from typing import Final

from django.db import transaction
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Ladder, Rating, RatingChange

RECENT_DAYS: Final = 30


def lock(family: str) -> Ladder:
    """Voiding one match can move every rating in its game, so a game has a single lock."""
    ladders = Ladder.objects.select_for_update()
    return ladders.get_or_create(family=family, defaults={"wins_since": _recent_start()})[0]


def expire_old_wins(family: str) -> None:
    """The count starts at a midnight, so only a day's first reader has anything to do."""
    start = _recent_start()
    if not Ladder.objects.filter(family=family, wins_since__lt=start).exists():
        return
    with transaction.atomic():
        ladder = lock(family)
        if ladder.wins_since < start:
            ladder.wins_since = start
            ladder.save(update_fields=["wins_since"])
            _recount_wins(ladder)


def _recount_wins(ladder: Ladder) -> None:
    wins = RatingChange.objects.filter(rating=OuterRef("pk"), won_at__gte=ladder.wins_since)
    counted = wins.values("rating").annotate(wins=Count("*")).values("wins")
    winners = Rating.objects.filter(family=ladder.family, recent_wins__gt=0)
    winners.update(recent_wins=Coalesce(Subquery(counted), 0))


def _recent_start() -> datetime:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    return midnight - timedelta(days=RECENT_DAYS - 1)
