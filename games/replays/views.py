from http import HTTPStatus
from typing import Final
from uuid import UUID

import msgspec
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.labels import Roster
from games.history.access import explains_privacy, open_round, visible_match
from games.models import READABLE_FORMATS, Round, Score
from games.replays import reviews
from games.replays.tallies import own_moves

RELOAD_SECONDS: Final = 3


@require_safe
@never_cache
@explains_privacy
def replay(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    played = _finished_round(request, match_id, number)
    if played.format not in READABLE_FORMATS:
        return _not_shown(request, played, "unknown_format", HTTPStatus.CONFLICT)
    try:
        frames = reviews.stored_frames(played)
    except reviews.NotReady:
        response = _not_shown(request, played, "not_ready", HTTPStatus.ACCEPTED)
        response["Refresh"] = response["Retry-After"] = RELOAD_SECONDS
        return response
    except reviews.Failed:
        return _not_shown(request, played, "failed", HTTPStatus.SERVICE_UNAVAILABLE)
    match = played.match
    earlier = Score.objects.filter(round__match=match, round__number__lt=number)
    scores = dict(earlier.values_list("seat").annotate(Sum("points")))
    gains = dict(played.scores.values_list("seat", "points"))
    seats = list(match.seats.select_related("user"))
    roster = Roster(seats)
    own = next((seat for seat in seats if seat.user == request.user), None)
    record = {
        "match": match.id,
        "round": number,
        "rules": match.house_rules,
        "rounds": match.round_limit,
        "target": match.target,
        "viewer": own.number if own else 0,
        "seats": [
            {
                "name": roster.label(seat),
                "score": scores.get(seat.id, 0),
                "gain": gains.get(seat.id, 0),
                "member": seat.is_member,
                "face": seat.face,
                "rival": seat.rival or None,
            }
            for seat in seats
        ],
        "outcome": played.state["outcome"],
        "frames": frames,
    }
    moves = sorted(own_moves(played, own.number)) if own else None
    return _page(request, "replays/replay.html", played, record, own=own, own_moves=moves)


@require_safe
@never_cache
@explains_privacy
def check_deal(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    played = _finished_round(request, match_id, number)
    if played.format not in READABLE_FORMATS:
        return _not_shown(request, played, "unknown_format", HTTPStatus.CONFLICT)
    seats = list(played.match.seats.select_related("user"))
    record = {
        "match": match_id,
        "round": number,
        "family": played.match.rules.family,
        "game": played.match.game,
        "names": list(map(Roster(seats).label, seats)),
        "rules": played.match.house_rules,
        "starter": played.starter,
        "hands": played.dealt["hands"],
        "pool": played.dealt["pool"],
    }
    return _page(request, "replays/check_deal.html", played, record)


def _finished_round(request: HttpRequest, match_id: UUID, number: int) -> Round:
    return open_round(visible_match(request, match_id), number)


def _not_shown(request: HttpRequest, played: Round, reason: str, status: int) -> HttpResponse:
    context = {"round": played, "reason": reason, "key": request.GET.get("key", "")}
    return render(request, "replays/not_shown.html", context, status=status)


def _page(
    request: HttpRequest, template: str, played: Round, record: object, **more: object
) -> HttpResponse:
    context = more | {
        "round": played,
        "rules": played.match.rules,
        "record": msgspec.to_builtins(record),
        "key": request.GET.get("key", ""),
    }
    return render(request, template, context)
