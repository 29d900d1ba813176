"""The arithmetic of ratings: openskill's Plackett-Luce model, with its default parameters."""

from collections.abc import Sequence
from dataclasses import dataclass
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
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Skill(new.mu, new.sigma, old.matches + 1) for old, (new,) in zip(skills, rated, strict=True)
    ]
