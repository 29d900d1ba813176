"""The arithmetic of ratings: openskill's Plackett-Luce model, with its default parameters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations
from statistics import fmean
from typing import Final

from openskill.models import PlackettLuce

FIRST_POINTS: Final = 1000
POINTS_PER_MU: Final = 40

_MODEL: Final = PlackettLuce()


@dataclass(frozen=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky evening does not top the board."""
        return round(FIRST_POINTS + POINTS_PER_MU * (self.mu - 3 * self.sigma))


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    # The model's own handling of ties can give a shared first place less than third. So a tie is
    # worth the mean of the ways in which it could have been broken.
    results = [_in_order(skills, order) for order in _finishing_orders(places)]
    skills_after = []
    for seat, (old, place) in enumerate(zip(skills, places, strict=True)):
        mu = fmean(result[seat].mu for result in results)
        sigma = fmean(result[seat].sigma for result in results)
        new = Skill(mu, sigma, old.matches + 1)
        # Sharing last place with a stronger player would be a gain, and so would make leaving pay.
        if place == max(places) and new.points > old.points:
            new = Skill(old.mu, old.sigma, new.matches)
        skills_after.append(new)
    return skills_after


def _finishing_orders(places: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each order of the seats, best first, that agrees with their places."""
    for order in permutations(range(len(places))):
        if all(places[ahead] <= places[behind] for ahead, behind in pairwise(order)):
            yield order


def _in_order(skills: Sequence[Skill], order: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[order.index(seat) + 1.0 for seat in range(len(skills))])
    return [Skill(moved.mu, moved.sigma) for (moved,) in rated]
