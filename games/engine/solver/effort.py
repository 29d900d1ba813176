"""A limit on a search's work. It is counted, not timed, so a busy machine gives the same answer."""

import math


class OutOfEffort(Exception):
    pass


class Effort:
    """One unit is a step that is weighed, or a meld that is tried. `None` is no limit."""

    def __init__(self, limit: int | None = None) -> None:
        self._limit = math.inf if limit is None else limit
        self.spent = 0

    @property
    def has_run_out(self) -> bool:
        return self.spent > self._limit

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self._limit:
            raise OutOfEffort
