"""What anyone with the link sees. Only a POST joins, since chat apps GET every link."""

from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from accounts.access import is_member
from accounts.names import suggest_name
from accounts.sharing import shared_link
from games.engine.refusal import Refusal
from games.live.refusal_words import translated
from lobby.events import actions
from lobby.events.export import csv_of
from lobby.models import Entrant, Event, EventTable, Room
from lobby.views.events.board import Board
from lobby.views.events.finding import event_view
from lobby.views.home_page import stop_new_guest


@require_http_methods(["GET", "HEAD", "POST"])
@event_view
def event_page(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method != "POST":
        return render(request, "events/event.html", _own_context(request, Board(event)))
    if stopped := stop_new_guest(request, event.get_absolute_url()):
        return stopped
    name = request.POST.get("name", "")
    try:
        guests.sign_in(request, actions.join(event.id, guests.visitor(request), name))
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        context = _own_context(request, Board(event)) | {"name": name}
        return render(request, "events/event.html", context, status=409)
    return redirect(event)


@require_safe
@event_view
def screen(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "events/screen.html", _screen_context(request, Board(event)))


@require_safe
@event_view
def live(request: HttpRequest, event: Event, *, for_screen: bool = False) -> HttpResponse:
    """The part of either page that changes, or nothing while the page's `state` is current."""
    board = Board(event)
    if request.GET.get("state") == board.state:
        return HttpResponse(status=204)
    if for_screen:
        return render(request, "events/screen_live.html", _screen_context(request, board))
    return render(request, "events/live.html", _own_context(request, board))


@require_safe
@event_view
def seat(request: HttpRequest, event: Event) -> HttpResponse:
    """For someone who lingers at their last table: where they should be playing now."""
    room = Room.objects.filter(
        event_table__stage__event=event,
        event_table__state=EventTable.State.PLAYING,
        event_table__chairs__entrant__user=request.user.pk or 0,
        event_table__chairs__entrant__state=Entrant.State.PLAYING,
    ).first()
    return JsonResponse({"table": room and room.get_absolute_url()})


@require_safe
@event_view
def standings_csv(_request: HttpRequest, event: Event) -> HttpResponse:
    name = f"{slugify(event.name, allow_unicode=True) or event.code}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(csv_of(event), content_type="text/csv; charset=utf-8", headers=headers)


def _shared_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    roster = SimpleLazyObject(lambda: board.roster)
    link = shared_link(request, board.event.get_absolute_url())
    return {"event": board.event, "board": board, "roster": roster, "link": link}


def _screen_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    return _shared_context(request, board) | {"is_screen": True}


def _own_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    user = guests.visitor(request)
    you = board.entrant_of(user)
    is_organiser = user in board.organisers
    known_as = you or user
    taken = [one.name for one in board.entrants.values()]
    return _shared_context(request, board) | {
        "you": you,
        "your_table": board.table_of(you) if you and you.state == Entrant.State.PLAYING else None,
        "your_place": you and board.event.finished_at and you.place,
        "is_organiser": is_organiser,
        "shared_by": (board.event.code, board.state, is_organiser, get_language()),
        "needs_account": not settings.GUEST_PLAY and not is_member(request),
        "name": known_as.name if known_as else suggest_name(taken),
        "form_key": uuid4(),
    }
