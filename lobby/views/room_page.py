"""A room's page. Only a POST makes a guest or takes a seat, since chat apps GET every link."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import addresses, guests
from accounts.names import suggest_name
from accounts.sharing import shared_link
from games.engine.catalogue import levels_of
from games.engine.refusal import Refusal
from games.live.refusal_words import translated
from games.models import DAY_SECONDS
from games.play.clock import TURN_SECONDS
from lobby import codes, limits
from lobby.actions import claims, former_selves, rooms
from lobby.models import Claim, Room
from lobby.views import guessing, room_cookies
from lobby.views.door import Door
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
        response = _room_page(request, found, *room_cookies.refusal(request, found))
        room_cookies.forget_refusal(request, response, found)
        return response
    if stopped := stop_new_guest(request, found.get_absolute_url()):
        return stopped
    try:
        return _let_in(request, found)
    except Refusal as refusal:
        error, name = translated(refusal), request.POST.get("name")
    if "redirect" not in request.POST:
        return _room_page(request, Room.objects.get(pk=found.pk), error, name)
    # A page that answered a POST is one that Back cannot return to.
    response = redirect(found)
    room_cookies.note_refusal(response, found, error, name or "")
    return response


@never_cache
@require_safe
def room_status(request: HttpRequest, code: str) -> HttpResponse:
    """For the pages outside a room, to learn that they are out of date."""
    try:
        found = guessing.find_room(request, code)
    except guessing.TooManyGuesses:
        return _too_many_guesses(request)
    if found is None:
        return JsonResponse({"state": None}, status=404)
    return JsonResponse({"state": Door.of(request, found).state})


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


def _let_in(request: HttpRequest, found: Room) -> HttpResponse:
    user, name = guests.visitor(request), request.POST.get("name", "")
    if "withdraw" in request.POST:
        if user:
            claims.withdraw(found.id, user)
        return redirect(found)
    if "claim" in request.POST:
        claimed = request.POST["claim"][:18]
        player_id = int(claimed) if claimed.isdecimal() else 0
        user = claims.claim_seat(found.id, user, player_id, name, address=addresses.hashed(request))
    else:
        user = rooms.join(found.id, user, name, watching="watch" in request.POST)
    guests.sign_in(request, user)
    is_asking = user.claims.filter(player__room=found).exists()
    return redirect(found.get_absolute_url() + ("?asked" if is_asking else ""))


def _room_page(request: HttpRequest, found: Room, error: str, name: str | None) -> HttpResponse:
    door = Door.of(request, found)
    context: dict[str, object] = {
        "room": found,
        "players": door.players,
        "link": shared_link(request, found.get_absolute_url()),
    }
    if door.standing.place and door.standing.may("return"):
        context |= {
            "timers": (*TURN_SECONDS, None, *DAY_SECONDS),
            "emblems": [f"games/{found.rules.family}/emblem.html", "parts/emblem.html"],
            "targets": found.rules.targets,
            "levels": [level for level in levels_of(found.rules.family) if level.variant],
        }
        response = render(request, "lobby/room.html", context)
        room_cookies.note_role(response, found, door.standing.place)
        return response
    context |= {"door": door, "error": error, "name": name or _suggested_name(door)}
    is_refused = request.method == "POST"
    if door.why or door.claim:
        return render(request, "lobby/shut.html", context, status=409 if is_refused else 200)
    return render(request, "lobby/join.html", context, status=400 if is_refused else 200)


def _suggested_name(door: Door) -> str:
    found, user = door.standing.room, door.standing.user
    if user is None:
        return suggest_name([player.name for player in door.standing.everyone])
    known_as = former_selves.names_at(found) if found.keeper_id else {}
    return known_as.get(user.id, user.name)
