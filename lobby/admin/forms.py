"""What a moderator gives when confirming an action."""

from datetime import timedelta
from typing import Any, Final

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import is_blank, is_overlong, tidy
from lobby.actions import chat
from lobby.models import SiteRules

_LENGTHS: Final = [
    ("1", _("An hour")),
    ("24", _("A day")),
    ("168", _("A week")),
    ("720", _("30 days")),
]


def _hours(choice: str) -> timedelta | None:
    return timedelta(hours=int(choice)) if choice.isdecimal() else None


class LineField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"dir": "auto", "autocomplete": "off"})
        super().__init__(max_length=chat.LONGEST, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        if is_overlong(typed):
            return typed  # For `max_length` to refuse.
        text = tidy(typed)
        return "" if is_blank(text) else text


class ReasonForm(forms.Form):
    reason = LineField(label=_("Reason"), help_text=_("It goes in the log only."))


class ToldReasonForm(forms.Form):
    reason = LineField(label=_("Reason"), help_text=_("Those it affects will read it."))


class AnnouncementForm(ReasonForm):
    field_order = ["text"]
    text = LineField(label=_("Announcement"))


class MuteForm(ToldReasonForm):
    length = forms.TypedChoiceField(
        label=_("For how long"),
        choices=[*_LENGTHS, ("ever", _("For good"))],
        coerce=_hours,
        initial="24",
    )


class BanForm(MuteForm):
    hide_messages = forms.BooleanField(label=_("Hide all their messages"), required=False)
    stop_guests = forms.TypedChoiceField(
        label=_("Stop new guests and sign-ups from their address"),
        choices=[("", _("No")), *_LENGTHS],
        coerce=_hours,
        empty_value=None,
        required=False,
        help_text=_(
            "Take care: a household, a school or a mobile network shares one address, and so does "
            "everyone behind a tunnel. None of them could start as a guest."
        ),
    )


class RulesForm(ReasonForm):
    field_order = ["listed_rooms_need_members", "chat_needs_members"]
    listed_rooms_need_members = forms.BooleanField(
        label=_("Listed rooms are members-only"),
        required=False,
        initial=lambda: SiteRules.current().listed_rooms_need_members,
    )
    chat_needs_members = forms.BooleanField(
        label=_("Chat is members-only"),
        required=False,
        initial=lambda: SiteRules.current().chat_needs_members,
    )
