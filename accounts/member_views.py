"""A member's own pages: their name, their address, their data and the way out."""

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts import held_names, members, verification
from accounts.access import member_required
from accounts.forms import ConfirmedForm, EmailForm, NameForm
from accounts.models import User
from accounts.notifications import mail
from accounts.personal_data import personal_data


@member_required
def account(request: HttpRequest) -> HttpResponse:
    member = _member(request)
    form = NameForm(request.POST or None, initial={"name": member.name})
    if form.is_valid():
        try:
            members.rename(member, form.cleaned_data["name"])
        except ValidationError as held:
            form.add_error("name", held)
        else:
            messages.success(request, _("Your name is saved."))
            return redirect("account")
    elif not form.is_bound:
        form.fields["name"].help_text = held_names.why_held(member)
    return render(request, "account/account.html", {"form": form})


@member_required
@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    member = _member(request)
    form = EmailForm(member, request.POST or None, initial={"email": member.email})
    if form.is_bound and not ratelimit.consume(request, action="reauthenticate"):
        return _slow_down(request)
    if form.is_valid():
        try:
            members.set_email(member, form.cleaned_data["email"])
        except IntegrityError:
            form.add_error("email", _("Another account has that e-mail address."))
        else:
            messages.success(request, _("Your e-mail address is saved."))
            if mail.awaits_verification(member):
                verification.send_link(request, member)
            return redirect("account")
    return render(request, "account/change_email.html", {"form": form})


@member_required
def download(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        personal_data(_member(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="meldhall.json"'},
    )


@member_required
@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    member = _member(request)
    form = ConfirmedForm(member, request.POST or None)
    if form.is_bound and not ratelimit.consume(request, action="reauthenticate"):
        return _slow_down(request)
    if form.is_valid():
        members.delete(member)
        logout(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})


def _member(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def _slow_down(request: HttpRequest) -> HttpResponse:
    return render(request, "429.html", status=429)
