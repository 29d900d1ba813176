"""A room's page. Only a POST makes a guest or takes a seat, since chat apps GET every link."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from accounts.names import suggest_name
from accounts.sharing import shared_link
from games.engine.catalogue import levels_of
from games.engine.refusal import Refusal
from games.play.clock import TURN_SECONDS
from lobby import codes, limits, sanctions
from lobby.actions import claims, rooms
from lobby.live.protocol import translated
from lobby.models import Claim, Room
from lobby.views import guessing
from lobby.views.home_page import stop_new_guest


@never_cache
@require_safe
def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    try:
        found = guessing.find_room(request, typed)
    except guessing.TooManyGuesses:
        return _too_many_guesses(request)
    if found:
        return redirect(found)
    if codes.read_code(typed):
        error = _("No room has that code. Check it with whoever invited you.")
    else:
        error = _("A code has 8 letters and digits, like ACDE-3479. You can also paste the link.")
    return _unknown_room(request, typed, error)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        found = guessing.find_room(request, code)
    except guessing.TooManyGuesses:
        return _too_many_guesses(request)
    if found is None:
        return _unknown_room(request)
    if code != found.code:
        return redirect(found)
    if request.method != "POST":
        return _room_page(request, found)
    if stopped := stop_new_guest(request, found.get_absolute_url()):
        return stopped
    user, name = guests.visitor(request), request.POST.get("name", "")
    try:
        if "claim" in request.POST:
            claimed = request.POST["claim"][:18]
            user = claims.claim_seat(
                found.id, user, int(claimed) if claimed.isdecimal() else 0, name
            )
        else:
            user = rooms.join(found.id, user, name, watching="watch" in request.POST)
    except Refusal as refusal:
        return _room_page(request, Room.objects.get(pk=found.pk), refusal)
    guests.sign_in(request, user)
    return redirect(found.get_absolute_url() + ("?asked" if "claim" in request.POST else ""))


@never_cache
@require_safe
def claim_status(request: HttpRequest, code: str) -> JsonResponse:
    return JsonResponse({"waiting": _open_claim(request, code) is not None})


def _too_many_guesses(request: HttpRequest) -> HttpResponse:
    return limits.too_many(request, guessing.WINDOW_SECONDS, wrong_codes=True)


def _unknown_room(request: HttpRequest, typed: str = "", error: str = "") -> HttpResponse:
    context = {"typed_code": typed, "code_error": error}
    return render(request, "lobby/unknown.html", context, status=404)


def _open_claim(request: HttpRequest, code: str) -> Claim | None:
    return Claim.objects.filter(
        player__room__code=code, claimant__pk=request.user.pk or 0, expires_at__gt=timezone.now()
    ).first()


def _room_page(request: HttpRequest, found: Room, refusal: Refusal | None = None) -> HttpResponse:
    user = guests.visitor(request)
    everyone = list(found.players.select_related("user", "seat"))
    players = [player for player in everyone if not player.watching]
    context: dict[str, object] = {
        "room": found,
        "players": players,
        "link": shared_link(request, found.get_absolute_url()),
        "error": refusal and translated(refusal),
    }
    if user and any(player.user == user for player in everyone) and not sanctions.ban_on(user.id):
        context |= {
            "timers": (*TURN_SECONDS, None),
            "targets": found.rules.targets,
            "levels": [level for level in levels_of(found.rules.family) if level.variant],
        }
        return render(request, "lobby/room.html", context)
    suggested = user.name if user else suggest_name([player.name for player in everyone])
    context["name"] = request.POST.get("name", suggested)
    if shut := rooms.why_shut(found, players, user):
        claimable = [player for player in players if claims.can_be_claimed(found, player)]
        context |= {
            "why": shut.code,
            "why_words": translated(shut),
            "may_watch": rooms.may_watch(found, shut),
            "absent": [player for player in claimable if not player.rival],
            "rivals": [player for player in claimable if player.rival],
            "claim": _open_claim(request, found.code),
            "asked": "asked" in request.GET,
        }
        return render(request, "lobby/shut.html", context, status=409 if refusal else 200)
    return render(request, "lobby/join.html", context, status=400 if refusal else 200)
