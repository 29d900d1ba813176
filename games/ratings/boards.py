"""Reading a leaderboard."""

from dataclasses import dataclass
from typing import Final, Literal

from accounts.labels import Roster
from accounts.models import User
from games.models import Rating

TOP: Final = 50

Measure = Literal["points", "recent_wins"]


@dataclass(frozen=True)
class Row:
    rank: int | None
    rating: Rating
    is_own: bool
    is_member = True

    @property
    def name(self) -> str:
        return self.rating.user.name


@dataclass(frozen=True)
class Board:
    top: list[Row]
    own_below: Row | None
    """The viewer's row, when it is not among the top. With no recent win it has no rank."""

    @property
    def has_viewer(self) -> bool:
        return self.own_below is not None or any(row.is_own for row in self.top)

    @property
    def roster(self) -> Roster:
        return Roster(row.rating.user for row in (*self.top, self.own_below) if row)


def read_board(family: str, measure: Measure, viewer: User | None) -> Board:
    """Equal figures share a rank."""
    rated = Rating.objects.filter(family=family, user__is_active=True, user__is_guest=False)
    ranked = rated.filter(recent_wins__gt=0) if measure == "recent_wins" else rated
    leaders = list(ranked.select_related("user").order_by(f"-{measure}", "user")[:TOP])
    figures = [getattr(rating, measure) for rating in leaders]
    own = rated.filter(user=viewer).select_related("user").first() if viewer else None
    top = [
        Row(figures.index(figure) + 1, rating, is_own=rating == own)
        for rating, figure in zip(leaders, figures, strict=True)
    ]
    if own is None or own in leaders:
        return Board(top, None)
    if measure == "recent_wins" and not own.recent_wins:
        return Board(top, Row(None, own, is_own=True))
    return Board(top, Row(_rank(own, measure), own, is_own=True))


def _rank(own: Rating, measure: Measure) -> int:
    """All who are ahead, less the few who are gone: that spares a join of every rating."""
    ahead = Rating.objects.filter(family=own.family, **{f"{measure}__gt": getattr(own, measure)})
    gone = ahead.filter(user__is_active=False, user__is_guest=False)
    return ahead.count() - gone.count() + 1
