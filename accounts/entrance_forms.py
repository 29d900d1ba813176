"""allauth's forms, with names in any script and a guest's row to upgrade."""

from typing import Any, Final

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import guests, members
from accounts.forms import free_email, free_member_name
from accounts.models import User
from accounts.names import tidy, username_for

_NAME_INPUT: Final = {"dir": "auto", "autocomplete": "username", "spellcheck": "false"}


def _word(form: forms.Form, name: str, label: str, help_text: str = "") -> None:
    field = form.fields[name]
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)


def _word_new_password(form: forms.Form, label: str) -> None:
    _word(form, "password1", label, _("At least 8 characters. A few words together work well."))
    _word(form, "password2", _("The same password again"))


class SignInForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(_NAME_INPUT)
        _word(self, "login", _("Your name or e-mail address"))
        _word(self, "password", _("Password"))

    def user_credentials(self) -> dict[str, str]:
        """Every way of writing one account's name draws on the same few tries."""
        typed = self.cleaned_data["login"]
        member = members.find_member(typed) or members.find_by_shown_name(typed)
        unknown = tidy(typed).lower() if "@" in typed else username_for(typed) or "-"
        return {
            "username": member.username if member else unknown,
            "password": self.cleaned_data["password"],
        }


class SignUpForm(allauth.SignupForm):
    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs.update({**_NAME_INPUT, "data-select": True})
        self.fields["email"].max_length = 254
        _word(self, "username", _("Your name"), _("Others see it, and you sign in with it."))
        _word_new_password(self, _("Password"))
        if settings.SENDS_MAIL:
            purpose = _("For signing in, and for a link if you forget your password.")
        else:
            purpose = _("Only as another way to sign in. This site sends no mail.")
        _word(self, "email", _("E-mail address (optional)"), purpose)

    def clean_username(self) -> str:
        return free_member_name(self.cleaned_data["username"])

    def validate_unique_email(self, value: str) -> str:
        if len(value) > self.fields["email"].max_length:
            raise forms.ValidationError(_("That address is too long."))
        return free_email(value)

    def save(self, request: HttpRequest) -> User:
        typed = self.cleaned_data
        guest = guests.visitor(request)
        return members.sign_up(guest, typed["username"], typed["password1"], typed["email"])


class ChangePasswordForm(allauth.ChangePasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self, "oldpassword", _("Your password now"))
        _word_new_password(self, _("New password"))


class AskForResetForm(allauth.ResetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self, "email", _("E-mail address"))


class ResetPasswordForm(allauth.ResetPasswordKeyForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word_new_password(self, _("New password"))
