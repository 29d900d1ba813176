from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec import Struct

from accounts import guests, preferences
from games.engine.advice import advice_on_lay
from games.engine.catalogue import families
from games.engine.lessons.lesson import LEARNER, Task
from games.learning import practice
from games.learning.learners import learner
from games.learning.lessons import progress
from games.learning.lessons.course import Listed, course_of, with_answer, with_reply
from games.learning.practice import Attempt
from games.live.match_view import RoundView


class Verdict(Struct):
    met: bool
    words: str
    next: RoundView | None = None
    own_way: bool = False
    """The move left other tiles than the lesson's own answer, from which the next task starts."""


@require_safe
@never_cache
def list_lessons(request: HttpRequest) -> HttpResponse:
    finished = progress.finished_by(guests.visitor(request))
    courses = [
        {
            "game": course[0].game,
            "levels": [(game, list(own)) for game, own in groupby(course, lambda one: one.game)],
            "count": len(course),
            "done": sum(one.name in finished for one in course),
            "next": next((one for one in course if one.name not in finished), None),
        }
        for course in map(course_of, families())
        if course
    ]
    return render(request, "learning/lessons/list.html", {"courses": courses, "finished": finished})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@practice.refusals_as_json
def take_lesson(request: HttpRequest, family: str, key: str) -> HttpResponse:
    listed, place = _find(request, family, key)
    exercise = listed.exercise(place, str(preferences.of_request(request)["face"]))
    if request.method == "POST":
        return _judge(request, listed, place, practice.read_attempt(request, exercise))
    course = course_of(family)
    following = next(iter(course[course.index(listed) + 1 :]), None)
    lesson = {
        "place": place,
        "tasks": [_shown(task) for task in listed.lesson.tasks],
        "is_first": listed == course[0],
        "next_url": following and reverse("lesson", args=[family, following.lesson.key]),
        "list_url": reverse("lessons"),
        "hint_url": reverse("lesson_hint", args=[family, key]),
    }
    return practice.practice_page(
        request,
        "learning/lessons/lesson.html",
        exercise,
        listed=listed,
        lesson=lesson,
        leave_url=reverse("lessons"),
    )


@require_POST
@practice.refusals_as_json
def hint(request: HttpRequest, family: str, key: str) -> HttpResponse:
    """The steps of the lesson's own lay."""
    listed, place = _find(request, family, key)
    exercise, table = listed.exercise(place), _table_after(listed.lesson.tasks[place])
    laying = listed.game.laying(exercise.state, LEARNER)
    if not (laying and table):
        raise Http404
    return practice.as_json(advice_on_lay(laying.table, laying.rack, table))


def _find(request: HttpRequest, family: str, key: str) -> tuple[Listed, int]:
    listed = next((one for one in course_of(family) if one.lesson.key == key), None)
    if listed is None:
        raise Http404
    places = {str(place + 1): place for place in range(len(listed.lesson.tasks))}
    return listed, places.get(request.GET.get("step", ""), 0)


def _shown(task: Task) -> dict[str, Any]:
    return {
        "title": gettext(task.title),
        "says": gettext(task.says),
        "points_at": task.points_at.split(),
        "has_hint": bool(_table_after(task)),
    }


def _table_after(task: Task) -> tuple[tuple[str, ...], ...]:
    return tuple(map(tuple, task.answer[-1].get("table", ())))


def _judge(request: HttpRequest, listed: Listed, place: int, attempt: Attempt) -> HttpResponse:
    task = listed.lesson.tasks[place]
    if not attempt.is_over:
        return practice.answer(attempt)
    if fault := task.fault_in(attempt.lines):
        return practice.answer(attempt, Verdict(met=False, words=gettext(fault)))
    verdict = Verdict(met=True, words=gettext(task.praise))
    if task is listed.lesson.tasks[-1]:
        if user := learner(request):
            progress.finish(user, listed.name)
        # No later task will show the reply.
        return practice.answer(with_reply(attempt, task), verdict)
    expected = with_answer(Attempt(attempt.exercise, (), attempt.exercise.state), task)
    verdict.own_way = _hands(attempt) != _hands(expected)
    verdict.next = practice.starting_view(listed.exercise(place + 1))
    return practice.answer(attempt, verdict)


def _hands(attempt: Attempt) -> list[list[str]]:
    return [sorted(rack) for rack in attempt.exercise.game.racks(attempt.state)]
