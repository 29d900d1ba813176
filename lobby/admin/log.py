"""Who did what, and why."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext_lazy as _

from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.templatetags.moderation import admin_link, typed


@admin.register(LogEntry, site=site)
class LogAdmin(ReadingAdmin):
    list_display = ("action_time", "moderator", "what")
    list_select_related = ("user",)
    search_fields = ("change_message", "user__display_name")

    @admin.display(description=_("moderator"))
    def moderator(self, entry: LogEntry) -> str:
        return admin_link(entry.user)

    @admin.display(description=_("action"))
    def what(self, entry: LogEntry) -> str:
        return typed(entry.change_message)
