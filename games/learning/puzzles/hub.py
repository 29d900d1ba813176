"""The page of puzzles: today's, the endless ones and a month of the archive."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.models import User
from games.engine.puzzles.grades import DIFFICULTIES, DIFFICULTY_NAMES
from games.learning.puzzles import supply
from games.learning.puzzles.days import today_for
from games.learning.puzzles.streaks import A_DAY, Record
from games.models import PuzzleResult


@dataclass(frozen=True)
class Square:
    """One day of the archive's calendar."""

    day: date
    is_open: bool
    result: PuzzleResult | None


@require_safe
@never_cache
def puzzles(request: HttpRequest) -> HttpResponse:
    user, today, first = guests.visitor(request), today_for(request), supply.first_day()
    record, month = Record.of(user, today), _month_asked(request, first, today)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    following = weeks[-1][-1] + A_DAY
    context = {
        "record": record,
        "difficulty": DIFFICULTY_NAMES[supply.difficulty_on(today)],
        "endless": _endless(user),
        "month": month,
        "earlier": month - A_DAY if first < month else None,
        "later": following if following.replace(day=1) <= today else None,
        "weeks": [
            [Square(day, first <= day <= today, record.solved.get(day)) for day in week]
            for week in weeks
        ],
    }
    return render(request, "learning/puzzles/hub.html", context)


def _month_asked(request: HttpRequest, first: date, today: date) -> date:
    """The first day of the nearest month that the archive has."""
    try:
        asked = date.fromisoformat(request.GET.get("month", "") + "-01")
    except ValueError:
        asked = today
    return min(max(asked, first), today).replace(day=1)


def _endless(user: User | None) -> list[dict[str, object]]:
    solved: dict[str, int] = {}
    if user:
        theirs = user.puzzle_results.filter(day=None, solved_on__isnull=False)
        solved = dict(theirs.values_list("difficulty").annotate(Count("id")))
    return [
        {
            "key": key,
            "name": DIFFICULTY_NAMES[key],
            "fewest": grade.changes[0],
            "most": grade.changes[-1],
            "solved": solved.get(key, 0),
        }
        for key, grade in DIFFICULTIES.items()
    ]
