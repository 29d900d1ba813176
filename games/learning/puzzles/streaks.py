"""A player's daily puzzles, read in one query."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final, Self

from accounts.models import User
from games.models import PuzzleResult

A_DAY: Final = timedelta(days=1)


@dataclass(frozen=True)
class Record:
    today: date
    solved: dict[date, PuzzleResult]

    @classmethod
    def of(cls, user: User | None, today: date) -> Self:
        if user is None:
            return cls(today, {})
        rows = user.puzzle_results.filter(day__isnull=False, solved_on__isnull=False)
        return cls(today, {row.day: row for row in rows if row.day})

    @property
    def todays(self) -> PuzzleResult | None:
        return self.solved.get(self.today)

    @property
    def streak(self) -> int:
        """Today's puzzle may still be to come."""
        runs = self._runs()
        return next((runs[day] for day in (self.today, self.today - A_DAY) if day in runs), 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[date, int]:
        """For each day that was solved on time, how many in a row had been by then."""
        runs: dict[date, int] = {}
        for day in sorted(self.solved):
            if day <= self.today and self.solved[day].is_on_time:
                runs[day] = runs.get(day - A_DAY, 0) + 1
        return runs
