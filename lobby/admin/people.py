"""People, each with their rooms, reports and sanctions on one page."""

from typing import Any, Final

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from lobby.admin.base import ReadingAdmin
from lobby.admin.forms import BanForm, MuteForm
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Room, Sanction
from lobby.moderation import bans, impartiality, moderators, people
from lobby.templatetags.moderation import typed

LATEST: Final = 50
# No such permission exists, so nobody can be given it. A superuser has every one.
ADMINS_ONLY: Final = "accounts.be_superuser"


def _can_be_sanctioned(user: User) -> bool:
    return user.is_active and not user.is_superuser


@admin.register(User, site=site)
class PersonAdmin(ReadingAdmin):
    list_display = ("person", "is_guest", "is_staff", "sanctioned", "date_joined")
    list_filter = ("is_guest", "is_staff")
    search_fields = ("display_name", "username")
    ordering = ("-id",)
    tools = (
        Tool(
            "reset-name",
            _("Reset the name"),
            _("They keep a made-up name for a week. A member still signs in with the old one."),
            "lobby.reset_name",
            lambda by, user, _answers: people.reset_name(by, user),
            suits=_can_be_sanctioned,
        ),
        Tool(
            "mute",
            pgettext_lazy("a moderator stops someone chatting", "Mute"),
            _("They can play, but not chat, in any room."),
            "lobby.mute_user",
            lambda by, user, answers: people.mute(by, user, **answers),
            MuteForm,
            suits=_can_be_sanctioned,
        ),
        Tool(
            "ban",
            _("Ban"),
            _("They are put out of every room at once, and cannot join or make another."),
            "lobby.ban_user",
            lambda by, user, answers: bans.ban(by, user, **answers),
            BanForm,
            impartial=impartiality.towards,
            suits=_can_be_sanctioned,
        ),
        Tool(
            "appoint",
            _("Make a moderator"),
            _("They can read every room's chat, and use every action but this one."),
            ADMINS_ONLY,
            lambda _by, user, _answers: moderators.appoint(user),
            suits=lambda user: user.is_active and not user.is_guest and not user.is_staff,
        ),
        Tool(
            "stand-down",
            _("Stand down as moderator"),
            _("They can no longer open the admin."),
            ADMINS_ONLY,
            lambda _by, user, _answers: moderators.stand_down(user),
            suits=lambda user: user.is_staff and not user.is_superuser,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        theirs = Sanction.objects.filter(user=OuterRef("pk")).in_force()
        return User.objects.annotate(is_sanctioned=Exists(theirs))

    def page_context(self, request: HttpRequest, row: User) -> dict[str, Any]:
        played = Room.past_matches.through.objects.filter(match__seats__user=row).values("room")
        is_theirs = Q(pk__in=row.places.values("room")) | Q(pk__in=played) | Q(keeper=row)
        sanctions = row.sanctions.select_related("given_by").order_by("-id")
        lines = row.chat_messages.select_related("room").order_by("-id")[:LATEST]
        return {
            "rooms": Room.objects.filter(is_theirs).order_by("-id")[:LATEST],
            "present_in": set(row.places.values_list("room", flat=True)),
            "reports": row.reports.order_by("-id")[:LATEST],
            "reports_made": row.reports_made.order_by("-id")[:LATEST],
            "sanctions": [(one, self.buttons(request, one)) for one in sanctions],
            "lines": [(line, self.buttons(request, line)) for line in lines],
        }

    @admin.display(description=_("name"), ordering="display_name")
    def person(self, user: User) -> str:
        return typed(user)

    @admin.display(description=_("muted or banned"), ordering="is_sanctioned")
    def sanctioned(self, user: Any) -> str:
        return str(_("Yes")) if user.is_sanctioned else ""
