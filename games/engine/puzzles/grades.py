"""What a puzzle of each difficulty, and of each day of the week, must be."""

from dataclasses import dataclass
from typing import Final

from games.engine.refusal import gettext_noop


@dataclass(frozen=True)
class Grade:
    changes: range
    """The band for the least number of melds that must change."""
    melds: int
    """The fewest on the table."""
    tiles: range
    reserves: tuple[int, ...]
    """Seeds that are known to give such a puzzle for little work."""
    longest: int = 6
    """Nobody adds to a meld beyond this. Long runs take tiles too easily for a hard puzzle."""
    stretch: int = 0
    """How far above the foot of the band to go, while the effort lasts."""

    @property
    def aim(self) -> int:
        return self.changes[0] + self.stretch


DIFFICULTIES: Final = {
    "easy": Grade(range(1, 3), melds=5, tiles=range(3, 5), reserves=(0, 1)),
    "medium": Grade(range(3, 5), melds=7, tiles=range(4, 7), reserves=(0, 1, 3, 5)),
    "hard": Grade(
        range(5, 8), melds=9, tiles=range(4, 7), reserves=(0, 3, 15, 18, 20, 25), longest=4
    ),
}
DIFFICULTY_NAMES: Final = {
    "easy": gettext_noop("Easy"),
    "medium": gettext_noop("Medium"),
    "hard": gettext_noop("Hard"),
}

WEEK: Final = (
    Grade(range(1, 3), melds=4, tiles=range(3, 5), reserves=(101, 102)),
    Grade(range(2, 3), melds=6, tiles=range(3, 5), reserves=(202, 203)),
    Grade(range(3, 4), melds=6, tiles=range(3, 5), reserves=(300, 302, 303, 305)),
    Grade(range(3, 4), melds=8, tiles=range(4, 7), reserves=(401, 402, 404, 405), longest=5),
    Grade(range(4, 5), melds=8, tiles=range(4, 7), reserves=(500, 505, 506, 507), longest=5),
    Grade(
        range(5, 6), melds=9, tiles=range(4, 7), reserves=(614, 615, 619, 624, 633, 637), longest=4
    ),
    Grade(
        range(5, 8),
        melds=9,
        tiles=range(4, 7),
        reserves=(727, 731, 746, 769, 771, 788),
        longest=4,
        stretch=1,
    ),
)
"""From Monday."""


def difficulty_of(changes: int) -> str:
    return next(key for key, grade in DIFFICULTIES.items() if changes in grade.changes)
