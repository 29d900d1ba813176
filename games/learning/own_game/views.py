from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.history.access import explains_privacy, open_round, visible_match
from games.learning import practice
from games.learning.own_game.retry import Retry, retry_of
from games.learning.own_game.summary import stored_summary, whole_summary
from games.models import Match, Seat, UnknownFormat
from games.replays import reviews
from games.replays.views import RELOAD_SECONDS


def for_own_seat(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the visitor's seat in place of the match's id, or says why it cannot."""

    @never_cache
    @explains_privacy
    @wraps(view)
    def seated(request: HttpRequest, match_id: UUID, **where: Any) -> HttpResponse:
        match = visible_match(request, match_id)
        seat = match.seats.filter(user=request.user.pk or 0).first()
        if seat is None:
            return _not_shown(request, match, "no_seat", HTTPStatus.NOT_FOUND)
        try:
            return view(request, seat, **where)
        except reviews.NotReady:
            response = _not_shown(request, match, "not_ready", HTTPStatus.ACCEPTED)
            response["Refresh"] = response["Retry-After"] = RELOAD_SECONDS
            return response
        except reviews.Failed:
            return _not_shown(request, match, "failed", HTTPStatus.SERVICE_UNAVAILABLE)
        except UnknownFormat:
            return _not_shown(request, match, "unknown_format", HTTPStatus.CONFLICT)

    return seated


@require_safe
@for_own_seat
def review(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = {"match": seat.match, "summary": whole_summary(seat)}
    return render(request, "learning/own_game/review.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_own_seat
@practice.refusals_as_json
def try_again(request: HttpRequest, seat: Seat, number: int, move: int) -> HttpResponse:
    retry = _retry(seat, number, move)
    if request.method == "POST":
        attempt = practice.read_attempt(request, retry.exercise)
        return practice.answer(attempt, retry.judge(attempt))
    review_url = reverse("own_review", args=[seat.match_id])
    following = stored_summary(seat).moment_after(number, move)
    task = {
        "round": number,
        "move": move,
        "could": len(retry.chance.tiles),
        "goes_out": retry.chance.goes_out,
        "hint": reverse("retry_hint", args=[seat.match_id, number, move]),
        "review": review_url,
        "next": following
        and reverse("retry", args=[seat.match_id, following.round_number, following.turn.move]),
    }
    return practice.practice_page(
        request, "learning/own_game/retry.html", retry.exercise, task=task, leave_url=review_url
    )


@require_POST
@for_own_seat
def hint(request: HttpRequest, seat: Seat, number: int, move: int) -> HttpResponse:
    return practice.as_json(_retry(seat, number, move).advice())


def _retry(seat: Seat, number: int, move: int) -> Retry:
    played = open_round(seat.match, number)
    played.require_known_format()
    return retry_of(played, seat, move)


def _not_shown(request: HttpRequest, match: Match, reason: str, status: int) -> HttpResponse:
    context = {"match": match, "reason": reason, "key": request.GET.get("key", "")}
    return render(request, "learning/own_game/not_shown.html", context, status=status)
