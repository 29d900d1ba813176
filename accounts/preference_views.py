"""Saving what the preferences sheet sends."""

from allauth.core import ratelimit
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import choices, guests, preferences
from accounts.choices import Chosen


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Takes any of the preferences, all or none, and answers with every one now in effect."""
    chosen: Chosen = {}
    for name in request.POST:
        if (value := choices.read(name, request.POST.get(name, ""))) is not None:
            chosen[name] = value
        elif name != "csrfmiddlewaretoken":
            return _refusal("bad_preference", _("That is not one of the choices."), 400)
    user = guests.visitor(request)
    if user is None:
        chosen = preferences.in_cookie(request) | chosen
        response = JsonResponse(choices.in_effect(chosen))
        preferences.keep_in_cookie(response, chosen)
        return response
    if "face" in chosen and not ratelimit.consume(request, action="change_face"):
        return _refusal("too_fast", _("That is a lot of changes. Wait a moment."), 429)
    preferences.choose(user, chosen)
    return JsonResponse(user.all_preferences)


def _refusal(code: str, reason: str, status: int) -> JsonResponse:
    return JsonResponse({"code": code, "reason": reason}, status=status)
