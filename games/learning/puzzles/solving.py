"""A puzzle on the practice table: its page, its judge and its hint."""

import secrets
from datetime import date
from http import HTTPStatus
from typing import Final

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import addresses, guests, preferences
from games.engine.advice import advice_on_lay
from games.engine.catalogue import pose_puzzle
from games.engine.puzzles.changes import melds_changed
from games.engine.puzzles.grades import DIFFICULTIES
from games.learning import practice
from games.learning.learners import learner
from games.learning.practice import Attempt, Exercise, Sitter
from games.learning.puzzles import results, supply, verdicts
from games.learning.puzzles.days import latest_today, today_for
from games.learning.puzzles.supply import Posed
from games.learning.puzzles.workshop import Busy

RETRY_SECONDS: Final = 5


@require_safe
@never_cache
def todays_puzzle(request: HttpRequest) -> HttpResponse:
    """`today` has the page check the date, since a first visit comes with no zone."""
    return redirect(supply.url_of_day(today_for(request)) + "?today")


@require_safe
@never_cache
def another_puzzle(request: HttpRequest, difficulty: str) -> HttpResponse:
    if difficulty not in DIFFICULTIES:
        raise Http404
    return redirect("numbered_puzzle", difficulty, secrets.choice(supply.NUMBERS))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@practice.refusals_as_json
def puzzle(
    request: HttpRequest, day: date | None = None, difficulty: str = "", number: int = 0
) -> HttpResponse:
    if request.method == "POST":
        posed = _find(request, day, difficulty, number)
        return _judge(request, posed, practice.read_attempt(request, _exercise(request, posed)))
    if day and day > latest_today():
        return _not_shown(request, "too_early", HTTPStatus.NOT_FOUND)
    try:
        return _page(request, _find(request, day, difficulty, number))
    except Busy:
        response = _not_shown(request, "busy", HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = response["Refresh"] = RETRY_SECONDS
        return response


@require_POST
@practice.refusals_as_json
def hint(
    request: HttpRequest, day: date | None = None, difficulty: str = "", number: int = 0
) -> HttpResponse:
    posed = _find(request, day, difficulty, number)
    if user := learner(request):
        results.note_help(user, posed)
    made = posed.puzzle
    return practice.as_json(advice_on_lay(made.table, made.rack, made.solution))


def _find(request: HttpRequest, day: date | None, difficulty: str, number: int) -> Posed:
    source = addresses.source_of_request(request)
    posed = supply.daily(day) if day else supply.endless(difficulty, number, source)
    if posed is None:
        raise Http404
    return posed


def _exercise(request: HttpRequest, posed: Posed) -> Exercise:
    game, state = pose_puzzle(posed.puzzle.table, posed.puzzle.rack)
    you = Sitter(gettext("You"), str(preferences.of_request(request)["face"]))
    return Exercise(f"puzzle {posed.name}", game, state, 0, [you])


def _page(request: HttpRequest, posed: Posed) -> HttpResponse:
    user, title = guests.visitor(request), verdicts.title_of(posed)
    kept = user.puzzle_results.filter(puzzle=posed.name).first() if user else None
    changed = kept.melds_changed if kept else None
    earlier = verdicts.solved(request, posed, changed, kept) if changed else None
    shown = {
        "title": title,
        "changes": posed.puzzle.changes,
        "is_daily": bool(posed.day),
        "earlier": msgspec.to_builtins(earlier),
        "hint_url": posed.url + "hint/",
        "next_url": reverse("another_puzzle", args=[posed.difficulty]),
    }
    return practice.practice_page(
        request,
        "learning/puzzles/puzzle.html",
        _exercise(request, posed),
        puzzle=shown,
        today=today_for(request) if "today" in request.GET else None,
        leave_url=reverse("puzzles"),
    )


def _judge(request: HttpRequest, posed: Posed, attempt: Attempt) -> HttpResponse:
    if not attempt.is_over:
        return practice.answer(attempt)
    if left := attempt.exercise.game.racks(attempt.state)[0]:
        return practice.answer(attempt, verdicts.unsolved(len(left)))
    changed = melds_changed(posed.puzzle.table, attempt.state.table)
    user = learner(request)
    kept = results.note_solved(user, posed, today_for(request), changed) if user else None
    return practice.answer(attempt, verdicts.solved(request, posed, changed, kept))


def _not_shown(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    return render(request, "learning/puzzles/not_shown.html", {"reason": reason}, status=status)
