"""What the history page was asked for. Whatever makes no sense is ignored."""

from dataclasses import dataclass
from typing import Final, Self
from urllib.parse import urlencode

from django.db.models import Exists, OuterRef, QuerySet
from django.http import QueryDict

from games.engine.catalogue import families
from games.models import Seat

RIVALS: Final = "rivals"
MOST_DIGITS: Final = 15


@dataclass(frozen=True)
class Filters:
    game: str
    result: str
    opponent: int | str
    """A user's id, RIVALS, or nothing."""
    page: int

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        game, result, opponent = (query.get(name, "") for name in ("game", "result", "opponent"))
        return cls(
            game if game in families() else "",
            result if result in Seat.Result.values else "",
            RIVALS if opponent == RIVALS else _number(opponent) or "",
            _number(query.get("page", "")) or 1,
        )

    @property
    def narrows(self) -> bool:
        return bool(self.game or self.result or self.opponent)

    def apply(self, seats: QuerySet[Seat]) -> QuerySet[Seat]:
        if self.game:
            seats = seats.filter(family=self.game)
        if self.result:
            seats = seats.filter(result=self.result)
        if self.opponent:
            user = self.opponent if isinstance(self.opponent, int) else None
            seats = seats.filter(Exists(Seat.objects.filter(match=OuterRef("match"), user=user)))
        return seats

    def link(self, page: int) -> str:
        asked = {"game": self.game, "result": self.result, "opponent": self.opponent, "page": page}
        return "?" + urlencode({name: value for name, value in asked.items() if value})


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else 0
