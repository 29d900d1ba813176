from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.catalogue import FAMILIES


@require_safe
def how_to_play(request: HttpRequest, family: str) -> HttpResponse:
    if family not in FAMILIES:
        raise Http404
    return render(request, f"rules/{family}.html")
