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
    skills_after = []
    for old, (moved,), place in zip(skills, rated, places, strict=True):
        new = Skill(moved.mu, moved.sigma, old.matches + 1)
        # Sharing last place with a stronger player would be a gain, and so would make leaving pay.
        if place == max(places) and new.points > old.points:
            new = Skill(old.mu, old.sigma, new.matches)
        skills_after.append(new)
    return skills_after
