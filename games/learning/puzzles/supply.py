"""Where puzzles come from: a daily one from its row, an endless one from its number."""

import secrets
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from django.db.models import Min
from django.urls import reverse

from games.engine.chance import SEED_BYTES
from games.engine.puzzles.grades import DIFFICULTIES, WEEK, difficulty_of
from games.engine.puzzles.making import Puzzle, make_puzzle
from games.learning.puzzles import days
from games.learning.puzzles.workshop import Workshop
from games.models import DailyPuzzle

NUMBERS: Final = range(1, 1_000_000)
FIRST_ARCHIVE: Final = timedelta(days=6)
"""How far back the archive of a new site goes."""
MOST_REMEMBERED: Final = 1000

workshop = Workshop()
_remembered: dict[str, Puzzle] = {}


@dataclass(frozen=True)
class Posed:
    """A puzzle with its place on the site."""

    name: str
    url: str
    puzzle: Puzzle
    day: date | None = None
    number: int | None = None

    @property
    def difficulty(self) -> str:
        return difficulty_of(self.puzzle.changes)


def difficulty_on(day: date) -> str:
    return difficulty_of(WEEK[day.weekday()].changes[0])


def first_day() -> date:
    a_week_ago = days.earliest_today() - FIRST_ARCHIVE
    return min(DailyPuzzle.objects.aggregate(first=Min("day"))["first"] or a_week_ago, a_week_ago)


def url_of_day(day: date) -> str:
    return reverse("dated_puzzle", args=[day])


def daily(day: date) -> Posed | None:
    """`None` for a day that has not begun anywhere, or is before the archive. Raises `Busy`."""
    if day > days.latest_today():
        return None
    row = DailyPuzzle.objects.filter(day=day).first()
    if row is None:
        if day < first_day():
            return None
        row = _store(day)
    table, solution = (tuple(map(tuple, melds)) for melds in (row.table, row.solution))
    return Posed(day.isoformat(), url_of_day(day), Puzzle(table, tuple(row.rack), solution), day)


def _store(day: date) -> DailyPuzzle:
    with workshop.turn():
        if row := DailyPuzzle.objects.filter(day=day).first():
            return row
        made = make_puzzle(secrets.token_bytes(SEED_BYTES), WEEK[day.weekday()])
        fields = {"table": made.table, "rack": made.rack, "solution": made.solution}
        # If another process has stored one meanwhile, that is the day's.
        return DailyPuzzle.objects.get_or_create(day=day, defaults=fields)[0]


def endless(difficulty: str, number: int, source: str) -> Posed | None:
    """The same on every site, so that a link can be passed on. Raises `Busy`."""
    if difficulty not in DIFFICULTIES or number not in NUMBERS:
        return None
    name = f"{difficulty}-{number}"
    puzzle = _remembered.get(name) or _make(name, difficulty, source)
    return Posed(name, reverse("numbered_puzzle", args=[difficulty, number]), puzzle, number=number)


def _make(name: str, difficulty: str, source: str) -> Puzzle:
    workshop.require_share(source)
    with workshop.turn():
        if name not in _remembered:
            made = _remembered[name] = make_puzzle(name.encode(), DIFFICULTIES[difficulty])
            workshop.charge(source, made.effort_spent)
        if len(_remembered) > MOST_REMEMBERED:
            del _remembered[next(one for one in _remembered if one != name)]
        return _remembered[name]
