"""Mutes and bans, past and present."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Sanction
from lobby.moderation import people
from lobby.templatetags.moderation import admin_link, typed


@admin.register(Sanction, site=site)
class SanctionAdmin(ReadingAdmin):
    list_display = ("given_at", "kind", "person", "why", "until", "in_force")
    list_select_related = ("user",)
    list_filter = ("kind",)
    search_fields = ("user__display_name", "reason")
    ordering = ("-id",)
    tools = (
        Tool(
            "lift",
            _("Lift"),
            _("It ends now, with any stop on new guests. Hidden messages stay hidden."),
            "lobby.lift_sanction",
            lambda by, sanction, _answers: people.lift(by, sanction),
            suits=lambda sanction: sanction.is_in_force,
            logged_on=lambda sanction: sanction.user,
        ),
    )

    def page_context(self, request: HttpRequest, row: Sanction) -> dict[str, Any]:
        return {"sanctions": [(row, [])]}

    @admin.display(description=_("person"))
    def person(self, sanction: Sanction) -> str:
        return admin_link(sanction.user)

    @admin.display(description=_("reason"))
    def why(self, sanction: Sanction) -> str:
        return typed(sanction.reason)

    @admin.display(description=_("in force"), boolean=True)
    def in_force(self, sanction: Sanction) -> bool:
        return sanction.is_in_force
