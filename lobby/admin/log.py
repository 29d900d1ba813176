"""Who did what, and why."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby import codes
from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.models import Room
from lobby.templatetags.moderation import admin_link, typed


def _about_room(code: str) -> Q:
    """By its rows too, since a code can be replaced and older entries do not give it."""
    about = Q(change_message__contains=codes.spaced(code))
    for room in Room.objects.filter(Q(code=code) | Q(former_code=code)):
        for known in filter(None, (room.code, room.former_code)):
            about |= Q(change_message__contains=codes.spaced(known))
        itself = Room.objects.filter(pk=room.pk)
        for rows in (itself, room.past_matches.all(), room.messages.all(), room.reports.all()):
            keys = [str(key) for key in rows.values_list("pk", flat=True)]
            kind = ContentType.objects.get_for_model(rows.model)
            about |= Q(content_type=kind, object_id__in=keys)
    return about


@admin.register(LogEntry, site=site)
class LogAdmin(ReadingAdmin):
    list_display = ("action_time", "moderator", "what")
    list_select_related = ("user",)
    search_fields = ("change_message", "user__display_name")
    search_help_text = _("The code or link of a room, a name, or words from a reason.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[LogEntry], search_term: str
    ) -> tuple[QuerySet[LogEntry], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        if code := codes.read_code(search_term.strip()):
            found |= queryset.filter(_about_room(code))
        return found, repeats

    @admin.display(description=_("moderator"))
    def moderator(self, entry: LogEntry) -> str:
        return admin_link(entry.user)

    @admin.display(description=_("action"))
    def what(self, entry: LogEntry) -> str:
        return typed(entry.change_message)
