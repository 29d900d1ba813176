"""A limit on a search's work. It is counted, not timed, so a busy machine gives the same answer."""

import sys
from typing import Final

USUAL_EFFORT: Final = 1_000_000
"""About a second. docs/solver.md says how near to it positions come."""
GLANCE: Final = 50_000
"""Enough for nearly every position."""


class OutOfEffort(Exception):
    pass


class Effort:
    """One unit is a step that is weighed, or a meld that is tried. `None` is no limit."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = sys.maxsize if limit is None else limit
        self.spent = 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.limit:
            raise OutOfEffort
