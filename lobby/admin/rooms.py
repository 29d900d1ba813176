"""Rooms, and the places in them."""

from typing import Any, Final

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from games.models import Seat
from lobby import codes
from lobby.admin.base import ReadingAdmin
from lobby.admin.filters import GameFilter, ReportsFilter, StateFilter
from lobby.admin.forms import AnnouncementForm, ToldReasonForm
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Player, Report, Room
from lobby.moderation import impartiality, rooms
from lobby.moderation.naming import game_name
from lobby.templatetags.moderation import admin_link, person

CHAT_LINES: Final = 200


@admin.register(Room, site=site)
class RoomAdmin(ReadingAdmin):
    list_display = ("__str__", "game_title", "state", "listed", "who", "reports", "created_at")
    list_filter = (GameFilter, StateFilter, ReportsFilter)
    search_fields = ("code",)
    search_help_text = _("A code, a link, or the name of someone who is or was playing there.")
    ordering = ("-id",)
    tools = (
        Tool(
            "announce",
            _("Announce"),
            _("Everyone in the room sees it at once, and it stays in the chat."),
            "lobby.announce",
            lambda _by, room, answers: rooms.announce(room, answers["text"]),
            AnnouncementForm,
            suits=lambda room: not room.closed_at,
            impartial=impartiality.in_room,
        ),
        Tool(
            "close",
            _("Close the room"),
            _("Everyone is sent out, and a running match is abandoned. This cannot be undone."),
            "lobby.close_room",
            lambda _by, room, answers: rooms.close(room, answers["reason"]),
            ToldReasonForm,
            suits=lambda room: not room.closed_at,
            impartial=impartiality.in_room,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        waiting = Count("reports", filter=Q(reports__status=Report.Status.OPEN))
        found = Room.objects.annotate(open_reports=waiting).order_by("-id")
        return found.prefetch_related("match", "players__user")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Room], search_term: str
    ) -> tuple[QuerySet[Room], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        named = Q(user__display_name__icontains=term) | Q(user__username__iexact=term)
        played = Room.past_matches.through.objects.filter(
            match__in=Seat.objects.filter(named).values("match")
        )
        code = codes.read_code(term) or "-"
        found = Q(code=code) | Q(former_code=code) | Q(pk__in=played.values("room"))
        here = Player.objects.filter(named).values("room")
        return queryset.filter(found | Q(pk__in=here)), False

    def page_context(self, request: HttpRequest, row: Room) -> dict[str, Any]:
        places = row.players.select_related("user").annotate(sockets=Count("leases"))
        lines = row.messages.select_related("author").order_by("-id")[:CHAT_LINES]
        return {
            "game": game_name(row.rules),
            "state": self.state(row),
            "places": [(place, self.buttons(request, place)) for place in places.order_by("id")],
            "seats": row.match.seats.select_related("user") if row.match else [],
            "match_buttons": self.buttons(request, row.match),
            "lines": [(line, self.buttons(request, line)) for line in reversed(lines)],
            "reports": row.reports.order_by("-id"),
            "matches": row.past_matches.order_by("-started_at")[:20],
        }

    @admin.display(description=_("game"), ordering="game")
    def game_title(self, room: Room) -> str:
        return game_name(room.rules)

    @admin.display(description=_("state"))
    def state(self, room: Room) -> str:
        return str(
            _("closed") if room.closed_at else _("playing") if room.is_playing else _("waiting")
        )

    @admin.display(description=_("listed"), boolean=True)
    def listed(self, room: Room) -> bool:
        return not room.private

    @admin.display(description=_("players"))
    def who(self, room: Room) -> str:
        seated = [(person(player),) for player in room.players.all() if not player.watching]
        return format_html_join(", ", "{}", seated)

    @admin.display(description=_("open reports"), ordering="open_reports")
    def reports(self, room: Any) -> int:
        return int(room.open_reports)


@admin.register(Player, site=site)
class PlayerAdmin(ReadingAdmin):
    list_display = ("person", "where", "watching", "away_since")
    list_display_links = None
    search_fields = ("user__display_name",)
    ordering = ("-id",)
    tools = (
        Tool(
            "remove",
            _("Remove from the room"),
            _("They cannot come back by the link. In a running match, a rival takes the seat."),
            "lobby.remove_player",
            lambda _by, place, _answers: rooms.remove(place),
            suits=lambda place: place.user_id,
            logged_on=lambda place: place.room,
            impartial=lambda by, place: impartiality.in_room(by, place.room),
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.filter(user__isnull=False).select_related("user", "room")

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        (place,) = self.rows_named(request, [object_id])
        return redirect("admin:lobby_room_change", place.room_id)

    @admin.display(description=_("person"))
    def person(self, place: Player) -> str:
        return admin_link(place.user)

    @admin.display(description=_("room"))
    def where(self, place: Player) -> str:
        return admin_link(place.room)
