"""Club nights."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from lobby import codes
from lobby.admin.base import ReadingAdmin
from lobby.admin.filters import ChoiceFilter, GameFilter
from lobby.admin.forms import ToldReasonForm
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Entrant, Event, EventTable
from lobby.moderation import events, impartiality
from lobby.moderation.naming import game_name
from lobby.templatetags.moderation import admin_link, typed


class EventStateFilter(ChoiceFilter):
    title, parameter_name = _("state"), "state"

    def options(self) -> dict[str, tuple[Any, Q]]:
        return {
            "open": (_("open"), Q(closed_at=None, finished_at=None)),
            "finished": (_("finished"), Q(closed_at=None, finished_at__isnull=False)),
            "closed": (_("closed"), Q(closed_at__isnull=False)),
        }


@admin.register(Event, site=site)
class EventAdmin(ReadingAdmin):
    list_display = ("title", "code", "game_title", "state", "run_by", "players", "created_at")
    list_filter = (GameFilter, EventStateFilter)
    search_fields = ("name",)
    search_help_text = _("Its name, code or link, a table's code, or the name of someone in it.")
    ordering = ("-id",)
    tools = (
        Tool(
            "close",
            _("Close the club night"),
            _("Its running matches are abandoned, and nobody can join. This cannot be undone."),
            "lobby.close_room",
            lambda _by, event, answers: events.close(event, answers["reason"]),
            ToldReasonForm,
            suits=lambda event: not event.closed_at,
            impartial=impartiality.in_event,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        found = Event.objects.annotate(entrant_count=Count("entrants")).order_by("-id")
        return found.prefetch_related("organisers")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        code = codes.read_code(term.partition("/e/")[2].partition("/")[0] or term) or "-"
        named = User.objects.filter(Q(display_name__icontains=term) | Q(username__iexact=term))
        entered = Entrant.objects.filter(Q(user__in=named) | Q(own_name__icontains=term))
        found = (
            Q(name__icontains=term)
            | Q(code=code)
            | Q(pk__in=EventTable.objects.filter(room__code=code).values("stage__event"))
            | Q(pk__in=entered.values("event"))
            | Q(pk__in=Event.objects.filter(organisers__in=named))
        )
        return queryset.filter(found), False

    def page_context(self, request: HttpRequest, row: Event) -> dict[str, Any]:
        tables = EventTable.objects.filter(stage__event=row).select_related("stage", "room")
        return {
            "game": self.game_title(row),
            "state": self.state(row),
            "run_by": self.run_by(row),
            "entrants": row.entrants.select_related("user"),
            "tables": tables.order_by("stage__number", "number"),
            "announcements": row.announcements.select_related("author"),
        }

    @admin.display(description=_("name"), ordering="name")
    def title(self, event: Event) -> str:
        return typed(event.name)

    @admin.display(description=_("game"), ordering="game")
    def game_title(self, event: Event) -> str:
        return game_name(event.rules)

    @admin.display(description=_("state"))
    def state(self, event: Event) -> str:
        return str(
            _("closed") if event.closed_at else _("finished") if event.finished_at else _("open")
        )

    @admin.display(description=_("organisers"))
    def run_by(self, event: Event) -> str:
        return format_html_join(", ", "{}", [(admin_link(one),) for one in event.organisers.all()])

    @admin.display(description=_("players"), ordering="entrant_count")
    def players(self, event: Any) -> int:
        return int(event.entrant_count)
