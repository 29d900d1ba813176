from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.actions.sharing import set_shared
from games.engine.catalogue import families, levels_of
from games.history.linked_settings import LinkedSettings
from games.models import Seat


@require_safe
def how_to_play(request: HttpRequest, family: str) -> HttpResponse:
    if family not in families():
        raise Http404
    table = LinkedSettings.read(levels_of(family)[0], request.GET)
    context = {"table": table, "in_force": table.in_force}
    return render(request, f"games/{family}/rules.html", context)


@require_POST
def share(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if not Seat.objects.filter(match=match_id, user=request.user.pk or 0).exists():
        raise Http404
    set_shared(match_id, shared="withdraw" not in request.POST)
    return redirect(reverse("match", args=[match_id]) + "#sharing")
