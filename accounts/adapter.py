"""Where allauth's flows meet guests, sockets and a site that may have no mail server."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import addresses, guests, languages, members, signals
from accounts.models import User
from accounts.sharing import shared_link

logger = logging.getLogger(__name__)

_MISMATCH = _(
    "That name and password do not go together. Check both, and try again. If you have changed "
    "your name, someone else may have it too: use the one that you signed up with."
)


class Adapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": _MISMATCH,
        "email_password_mismatch": _MISMATCH,
        "too_many_login_attempts": _("Too many tries. Wait five minutes, and try again."),
    }

    def login(self, request: HttpRequest, user: User) -> None:
        before = guests.visitor(request)
        if before and before.is_guest and before != user:
            members.merge(before, user)
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        user, session_key = guests.visitor(request), request.session.session_key
        super().logout(request)
        if user:
            signals.sessions_ended.send(User, user=user, session_key=session_key)

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        user.save(update_fields=["password"])
        signals.sessions_ended.send(User, user=user)

    def get_client_ip(self, request: HttpRequest) -> str:
        # Visitors with no address, as over a Unix socket, are counted together.
        return str(addresses.of_request(request) or "::")

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        return shared_link(self.request, reset_path(key)).url

    def send_confirmation_mail(self, request: HttpRequest, confirmation: Any, signup: bool) -> None:
        """Unlike `send_mail`, it lets a failure through, for the member to be told of."""
        link = shared_link(request, reverse("account_confirm_email", args=[confirmation.key]))
        address, context = confirmation.email_address.email, {"activate_url": link.url}
        self.render_mail("account/email/email_confirmation", address, context).send()

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        # Anyone may ask for a reset, so the request's language need not be the reader's.
        reader = context.get("user")
        language = languages.of_recipient(reader) if reader else translation.get_language()
        try:
            with translation.override(language):
                super().send_mail(template_prefix, email, context)
        except OSError as error:
            # An error page would tell the visitor that the address has an account.
            logger.error("Could not send mail: %r", error)

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any
    ) -> None:
        # The header says who is signed in, and a banner would push a table off a phone's screen.
        if not message_template.endswith("/logged_in.txt"):
            super().add_message(request, level, message_template, *args, **kw)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's own key holds the Host header, so each of the site's addresses would count anew.
        return str(credentials.get("username") or credentials.get("email"))


def reset_path(key: str) -> str:
    return reverse("account_reset_password_from_key", args=key.split("-", 1))
