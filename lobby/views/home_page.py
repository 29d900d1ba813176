"""The home page, and making a room from it. Only a POST makes a guest."""

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import addresses, guests
from games.engine.catalogue import GAMES, families
from games.engine.refusal import Refusal
from games.live.refusal_words import translated
from lobby import sanctions
from lobby.actions import rivals, rooms
from lobby.models import Room
from lobby.views import open_rooms, waiting, your_turn
from lobby.views.play_now_form import PlayNowForm


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


@require_POST
def create_room(request: HttpRequest) -> HttpResponse:
    game = request.POST.get("game", "")
    if game not in GAMES:
        return _home(request, status=400, game_error=_("There is no such game here."))
    if turned_away := _turn_away(request):
        return turned_away
    try:
        return redirect(rooms.create_room(guests.visitor_or_new_guest(request), game))
    except Refusal as refusal:
        return _home(request, status=409, game_error=translated(refusal))


@require_POST
def play_now(request: HttpRequest, family: str) -> HttpResponse:
    form = PlayNowForm(family, request.session, request.POST) if family in families() else None
    if form is None or not form.is_valid():
        return _home(request, status=400, game_error=_("That is not one of the choices."))
    if turned_away := _turn_away(request):
        return turned_away
    user = guests.visitor_or_new_guest(request)
    form.remember()
    try:
        return redirect(rivals.play_now(user, **form.cleaned_data))
    except Refusal as refusal:
        return _home(request, status=409, game_error=translated(refusal))


def _turn_away(request: HttpRequest) -> HttpResponse | None:
    """The answer for a visitor who may not make a room."""
    user = guests.visitor(request)
    if banned := sanctions.ban_on(request.user.pk):
        return _home(request, status=403, game_error=translated(banned))
    if not settings.GUEST_PLAY and (user is None or user.is_guest):
        return redirect("account_login")
    return stop_new_guest(request, "/")


def stop_new_guest(request: HttpRequest, back_to: str) -> HttpResponse | None:
    if guests.visitor(request) or not sanctions.stops_new_guests(addresses.hashed(request)):
        return None
    return render(request, "lobby/no_new_guests.html", {"back_to": back_to}, status=403)


def _home(request: HttpRequest, status: int = 200, **context: str) -> HttpResponse:
    user, user_id = guests.visitor(request), request.user.pk or 0
    by_the_day = your_turn.matches_of(user_id) if user else your_turn.YourMatches()
    yours = waiting.waiting_for(user_id, besides=by_the_day.ids) if user else []
    played_at = Room.past_matches.through.objects.filter(match__seats__user=user_id).values("room")
    regular = (
        Room.objects.filter(Q(keeper=user_id) | Q(pk__in=played_at), keeper__isnull=False)
        .exclude(removed=user_id)
        .select_related("match", "host__user")
        .prefetch_related("players")
        .order_by("name")
    )
    games = [PlayNowForm(family, request.session) for family in families()]
    return render(
        request,
        "lobby/home.html",
        {
            "yours": by_the_day,
            "waiting": yours,
            "rooms": [one.room for one in yours],
            "regular": open_rooms.listings_of(list(regular), user),
            "listings": open_rooms.open_rooms(user),
            "games": games,
            **context,
        },
        status=status,
    )
