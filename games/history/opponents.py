"""Whom a player meets most, and how they do against each."""

from dataclasses import dataclass, field
from typing import Final

from django.db.models import QuerySet

from accounts.models import User
from games.models import Seat

LATEST_MATCHES: Final = 200


@dataclass
class HeadToHead:
    """Matches by whether the player placed ahead of this opponent, level or behind."""

    user_id: int
    name: str
    is_member: bool
    username: str
    """Empty for those who have no profile."""
    ahead: int = 0
    level: int = 0
    behind: int = 0
    user: User | None = field(default=None, compare=False)

    @property
    def matches(self) -> int:
        return self.ahead + self.level + self.behind


def head_to_heads(
    player: User, seats: QuerySet[Seat], most: int, *, guests: bool = True
) -> list[HeadToHead]:
    """Over the latest of the player's `seats`, so that a long record costs no more to show."""
    tables = Seat.objects.filter(match__in=seats.values("match")[:LATEST_MATCHES])
    rows = list(
        tables.filter(user__isnull=False)
        .order_by()
        .values_list("match", "user", "place", "user__is_guest")
    )
    own_places = {match: place or 0 for match, user, place, _ in rows if user == player.pk}
    margins: dict[int, list[int]] = {}
    for match, user, place, is_guest in rows:
        if user != player.pk and (guests or not is_guest):
            margins.setdefault(user, []).append((place or 0) - own_places[match])
    usual = sorted(margins, key=lambda user: (-len(margins[user]), user))[:most]
    users = User.objects.in_bulk(usual)
    return [against(users[user], margins[user]) for user in usual]


def against(opponent: User, margins: list[int]) -> HeadToHead:
    is_member = not opponent.is_guest
    return HeadToHead(
        opponent.pk,
        opponent.name,
        is_member,
        opponent.username if is_member and opponent.is_active else "",
        ahead=sum(margin > 0 for margin in margins),
        level=margins.count(0),
        behind=sum(margin < 0 for margin in margins),
        user=opponent,
    )
