"""Matches. Of a round in progress, only its number and its count of moves are ever read."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from games.history.seal import open_rounds, sealed_numbers
from games.models import Match
from lobby.admin.base import ReadingAdmin
from lobby.admin.filters import GameFilter
from lobby.admin.forms import ToldReasonForm
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Room
from lobby.moderation import impartiality, matches
from lobby.moderation.naming import game_name
from lobby.templatetags.moderation import person


@admin.register(Match, site=site)
class MatchAdmin(ReadingAdmin):
    list_display = ("started_at", "game_title", "status", "who", "rated", "held")
    list_filter = (GameFilter, "status", "rated")
    search_fields = ("seats__user__display_name",)
    ordering = ("-started_at",)
    tools = (
        Tool(
            "pause",
            _("Pause the match"),
            _("The clock and all moves stop until a moderator resumes it."),
            "lobby.pause_match",
            lambda _by, match, answers: matches.pause(match, answers["reason"]),
            ToldReasonForm,
            impartial=impartiality.in_match,
            suits=lambda match: match.is_playing and not match.held,
        ),
        Tool(
            "resume",
            _("Resume the match"),
            _("Play goes on, with the time that was left."),
            "lobby.pause_match",
            lambda _by, match, answers: matches.resume(match, answers["reason"]),
            ToldReasonForm,
            impartial=impartiality.in_match,
            suits=lambda match: match.held,
        ),
        Tool(
            "void",
            _("Void the match"),
            _("It ends, and no longer counts for records or ratings. This cannot be undone."),
            "lobby.void_match",
            lambda _by, match, answers: matches.void(match, answers["reason"]),
            ToldReasonForm,
            impartial=impartiality.in_match,
            suits=lambda match: match.status != Match.Status.VOIDED,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.prefetch_related("seats__user")

    def page_context(self, request: HttpRequest, row: Match) -> dict[str, Any]:
        ended = open_rounds().filter(match=row).only("match", "number", "seed")
        return {
            "game": game_name(row.rules),
            "room": Room.objects.filter(past_matches=row).first(),
            "seats": row.seats.all(),
            "in_progress": row.rounds.filter(ended_at=None).values("number", "move_count").first(),
            "sealed": sealed_numbers(row),
            "rounds": ended.prefetch_related("scores__seat__user", "moves"),
        }

    @admin.display(description=_("game"), ordering="game")
    def game_title(self, match: Match) -> str:
        return game_name(match.rules)

    @admin.display(description=_("players"))
    def who(self, match: Match) -> str:
        return format_html_join(", ", "{}", [(person(seat),) for seat in match.seats.all()])
