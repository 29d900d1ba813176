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


DIFFICULTIES: Final = {
    "easy": Grade(range(1, 3), melds=5, tiles=range(3, 5), reserves=(0, 1)),
    "medium": Grade(range(3, 5), melds=7, tiles=range(4, 7), reserves=(0, 1, 3, 4)),
    "hard": Grade(
        range(5, 8), melds=9, tiles=range(4, 7), reserves=(0, 3, 9, 12, 15, 18, 23, 24, 26, 32)
    ),
}
DIFFICULTY_NAMES: Final = {
    "easy": gettext_noop("Easy"),
    "medium": gettext_noop("Medium"),
    "hard": gettext_noop("Hard"),
}

WEEK: Final = (
    Grade(range(1, 3), melds=4, tiles=range(3, 5), reserves=(100, 101)),
    Grade(range(2, 3), melds=6, tiles=range(3, 5), reserves=(203, 204)),
    Grade(range(3, 4), melds=6, tiles=range(3, 5), reserves=(300, 301, 302, 304)),
    Grade(range(3, 4), melds=8, tiles=range(4, 7), reserves=(401, 402, 403, 404)),
    Grade(range(4, 5), melds=8, tiles=range(4, 7), reserves=(501, 508, 509, 510)),
    Grade(
        range(5, 6),
        melds=9,
        tiles=range(4, 7),
        reserves=(600, 603, 612, 615, 626, 629, 630, 641, 643, 649),
    ),
    Grade(
        range(6, 8),
        melds=9,
        tiles=range(4, 7),
        reserves=(702, 717, 721, 733, 747, 754, 764, 768, 772, 816),
    ),
)
"""From Monday."""


def difficulty_of(changes: int) -> str:
    return next(key for key, grade in DIFFICULTIES.items() if changes in grade.changes)
