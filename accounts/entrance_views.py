"""allauth's pages. To allauth a guest is signed in, but here they are still outside."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.core import ratelimit
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.generic.base import ContextMixin, View

from accounts import guests
from accounts.access import is_member, is_plain_address


class _Page(ContextMixin, View):
    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        """allauth checks the host of `next`, but trips over one that is no address at all."""
        for source in ("GET", "POST"):
            fields = getattr(request, source)
            if "next" in fields and not is_plain_address(fields["next"]):
                setattr(request, source, fields := fields.copy())
                del fields["next"]
        super().setup(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        context.pop("site", None)  # allauth's, which would hide the one that the header reads.
        return context


class SignIn(_Page, allauth.LoginView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if is_member(request):
            return redirect(self.get_next_url() or "home")
        return super().dispatch(request, *args, **kwargs)


class SignUp(_Page, allauth.SignupView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if is_member(request):
            return redirect(self.get_next_url() or "home")
        return super().dispatch(request, *args, **kwargs)

    def get_initial(self) -> dict[str, str]:
        guest = guests.visitor(self.request)
        return {"username": guest.name} if guest else {}

    def form_valid(self, form: Form) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error(None, _("Someone has just taken that name or e-mail address."))
        except ValidationError as held:
            form.add_error("username", held)
        return self.form_invalid(form)


class SignOut(_Page, allauth.LogoutView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # A guest who signed out could never come back.
        if not is_member(request):
            return redirect("home")
        return super().dispatch(request, *args, **kwargs)


class ChangePassword(_Page, allauth.PasswordChangeView):
    pass


class AskForReset(_Page, allauth.PasswordResetView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_MAIL:
            return render(request, "account/password_reset_by_admin.html")
        return super().dispatch(request, *args, **kwargs)


class ResetSent(_Page, allauth.PasswordResetDoneView):
    pass


class ResetPassword(_Page, allauth.PasswordResetFromKeyView):
    """Opened from a mailed link, or from one that an admin made."""

    def logout(self) -> None:
        """allauth signs out whoever opens the link, but a guest's matches are to be merged."""
        if is_member(self.request):
            super().logout()

    def form_valid(self, form: Form) -> Any:
        """Tries at the old password no longer count against the member."""
        response = super().form_valid(form)
        member = self.reset_user
        # allauth clears only the counts of e-mail addresses, and ours go by the sign-in name.
        get_adapter()._delete_login_attempts_cached_email(self.request, username=member.username)
        for action in ("reauthenticate", "change_password"):
            ratelimit.clear(self.request, action=action, user=member)
        return response
