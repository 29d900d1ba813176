"""What concerns the whole site: its switches, and announcements to every room."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from lobby.admin.base import ReadingAdmin
from lobby.admin.forms import AnnouncementForm, RulesForm
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Player, SiteRules
from lobby.moderation import rooms


def _set_rules(_by: User, rules: SiteRules, answers: dict[str, Any]) -> None:
    switches = {name: answer for name, answer in answers.items() if name != "reason"}
    SiteRules.objects.update_or_create(pk=rules.pk, defaults=switches)
    rooms.show_again(Player.objects.filter(leases__isnull=False))


@admin.register(SiteRules, site=site)
class RulesAdmin(ReadingAdmin):
    tools = (
        Tool(
            "set",
            _("Change the rules"),
            _("They hold at once. Guests who have a seat keep it."),
            "lobby.change_siterules",
            _set_rules,
            RulesForm,
        ),
        Tool(
            "announce",
            _("Announce to all rooms"),
            _("Every room that someone has open shows it at once."),
            "lobby.announce",
            lambda _by, _rules, answers: rooms.announce_to_all(answers["text"]),
            AnnouncementForm,
        ),
    )

    def rows_named(self, request: HttpRequest, keys: Sequence[str]) -> list[SiteRules]:
        return [SiteRules.current()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return self.change_view(request, "1")
