"""Chat, across all rooms."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Message
from lobby.moderation import impartiality, messages
from lobby.templatetags.moderation import admin_link, typed


@admin.register(Message, site=site)
class MessageAdmin(ReadingAdmin):
    list_display = ("sent_at", "person", "words", "where", "hidden")
    list_select_related = ("author", "room")
    list_filter = ("hidden",)
    search_fields = ("text", "author__display_name")
    ordering = ("-id",)
    tools = (
        Tool(
            "hide",
            _("Hide the message"),
            _("It vanishes from every player's page. Moderators can still read it."),
            "lobby.hide_message",
            lambda _by, message, _answers: messages.hide(message),
            suits=lambda message: not message.hidden,
            impartial=lambda by, message: impartiality.in_room(by, message.room),
        ),
    )

    def page_context(self, request: HttpRequest, row: Message) -> dict[str, Any]:
        return {"person_buttons": self.buttons(request, row.author)}

    @admin.display(description=_("person"))
    def person(self, message: Message) -> str:
        return admin_link(message.author)

    @admin.display(description=_("text"))
    def words(self, message: Message) -> str:
        return typed(message.words)

    @admin.display(description=_("room"))
    def where(self, message: Message) -> str:
        return admin_link(message.room)
