"""The forms of the account page."""

from typing import Any, Final

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import clean_name, username_for

LONGEST_USERNAME: Final = 150


def free_member_name(typed: str) -> str:
    name = clean_name(typed)
    username = username_for(name)
    if "@" in name:
        problem = _("A name cannot have an @ in it. Your e-mail address goes below.")
    elif not username:
        problem = _("A name needs at least one letter or digit.")
    elif len(username) > LONGEST_USERNAME:
        problem = _("That name is too long.")
    elif User.objects.filter(username__iexact=username).exists():
        problem = _("A member has that name already. Add a surname or a number, or sign in.")
    else:
        return name
    raise forms.ValidationError(problem)


def free_email(typed: str, owner: User | None = None) -> str:
    email = typed.lower()
    if email and User.objects.filter(email=email).exclude(pk=owner.pk if owner else 0).exists():
        raise forms.ValidationError(_("Another account has that e-mail address."), "email_taken")
    return email


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("The name that others see"),
        widget=forms.TextInput({"dir": "auto", "autocomplete": "nickname"}),
    )

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])


class ConfirmedForm(forms.Form):
    """For what someone who finds a browser signed in must not be able to do."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, member: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.member = member

    def clean_password(self) -> None:
        if not self.member.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."), "wrong_password")


class EmailForm(ConfirmedForm):
    field_order = ["email", "password"]
    email = forms.EmailField(
        label=_("E-mail address"),
        help_text=_("Leave it empty to have none."),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def clean_email(self) -> str:
        return free_email(self.cleaned_data["email"], self.member)
