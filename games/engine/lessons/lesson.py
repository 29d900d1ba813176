"""A lesson: a position, and the turns that the learner takes from it in seat 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

from games.engine.events import Line
from games.engine.lessons.goals import Need

Written: TypeAlias = Mapping[str, Any]
"""A state or a move, as it is stored."""

LEARNER: Final = 0
OPPONENT: Final = 1
DRAW: Final = {"do": "draw"}


@dataclass(frozen=True)
class Task:
    title: str
    says: str
    goal: Sequence[Need]
    answer: Sequence[Written]
    """One way to meet the goal. The next task starts from where it and `reply` lead."""
    praise: str
    points_at: str = ""
    """The rack tiles to mark."""
    reply: Sequence[Written] = ()
    """The opponent's moves."""

    def fault_in(self, lines: Sequence[Line]) -> str | None:
        return next((need.otherwise for need in self.goal if not need.is_met(lines)), None)


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    picture: str
    """The tiles that stand for it in the list."""
    position: Written
    tasks: Sequence[Task]


def melds(text: str) -> list[list[str]]:
    """`"R1 R2 R3 | B5 G5 Y5"` is two melds, or two hands."""
    return [meld.split() for meld in text.split("|") if meld.strip()]


def lay(table: str, **choices: object) -> Written:
    return {"do": "lay", "table": melds(table), **choices}
