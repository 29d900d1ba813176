"""The sums on a profile."""

from dataclasses import dataclass
from typing import Final

from django.db.models import Count, Max, Q, QuerySet

from accounts.models import User
from games.history.charts import Chart, line_chart
from games.history.titles import family_titles
from games.models import Rating, RatingChange, Seat

CHANGES_CHARTED: Final = 50


@dataclass(frozen=True)
class Figures:
    matches: int
    wins: int
    best_round: int
    streak: int
    """Wins since the last match that was not one."""

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.matches) if self.matches else 0


@dataclass(frozen=True)
class RatingStory:
    title: str
    rating: Rating
    changes: list[RatingChange]
    """The latest, newest first."""

    @property
    def chart(self) -> Chart:
        oldest = self.changes[-1]
        points = [change.points for change in reversed(self.changes)]
        return line_chart([[oldest.points - oldest.gain, *points]], first=oldest.number - 1)


def figures_of(seats: QuerySet[Seat]) -> Figures:
    """`seats` are newest first."""
    won = Q(result=Seat.Result.WON)
    last_miss = seats.exclude(won).values_list("finished_at", flat=True).first()
    return Figures(
        **seats.aggregate(
            matches=Count("result"),
            wins=Count("result", filter=won),
            best_round=Max("best_round", default=0),
            streak=Count("result", filter=Q(finished_at__gt=last_miss) if last_miss else won),
        )
    )


def rating_stories(player: User) -> list[RatingStory]:
    ratings = {rating.family: rating for rating in player.ratings.all()}
    return [
        RatingStory(title, rating, changes)
        for family, title in family_titles().items()
        if (rating := ratings.get(family))
        and (changes := list(rating.changes.order_by("-number")[:CHANGES_CHARTED]))
    ]
