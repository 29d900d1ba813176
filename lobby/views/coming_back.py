"""The recap of a match by the day, and how far its player has looked."""

from uuid import UUID

import msgspec
from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.live.recap import mark_seen, recap_for
from games.models import Match, Seat
from lobby.models import Player


class LookForm(forms.Form):
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    end = forms.BooleanField(required=False)


@never_cache
@require_safe
def recap(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match, seat = _match_and_seat(request, match_id)
    places = Player.objects.filter(room__match=match, user=request.user.pk or 0)
    if seat is None and not places.exists():
        raise Http404
    # Nothing is remembered of a spectator, who has missed only what their page says.
    form = LookForm({"version": request.GET.get("version", 0 if seat else match.version)})
    if not form.is_valid():
        return JsonResponse({"errors": form.errors}, status=400)
    found = recap_for(match, seat, form.cleaned_data["version"])
    return HttpResponse(msgspec.json.encode(found), content_type="application/json")


@require_POST
def seen(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match, seat = _match_and_seat(request, match_id)
    if seat is None:
        raise Http404
    form = LookForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"errors": form.errors}, status=400)
    mark_seen(match, seat, form.cleaned_data["version"], saw_end=form.cleaned_data["end"])
    return JsonResponse({})


def _match_and_seat(request: HttpRequest, match_id: UUID) -> tuple[Match, Seat | None]:
    """A removed player's seat is a rival's."""
    match = get_object_or_404(Match, pk=match_id)
    if not match.pace.recaps:
        raise Http404
    return match, match.seats.filter(user=request.user.pk or 0, rival="").first()
