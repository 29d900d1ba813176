"""Proving, by allauth's mailed link, that a member reads their address. Only notices need it."""

import logging
from typing import Any

from allauth.account import views as allauth
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.access import is_member
from accounts.models import User

logger = logging.getLogger(__name__)


def is_verified(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, email=user.email, verified=True).exists())


def send_link(request: HttpRequest, member: User) -> None:
    """A message on their next page says how it went."""
    if not ratelimit.consume(request, action="verify_email", key=member.email):
        messages.error(request, _("That is a lot of links. Look for the last one, or try later."))
        return
    with transaction.atomic():
        # Under the lock, so that no copy is made of an address that has just been changed.
        if (
            not User.objects.select_for_update(no_key=True)
            .filter(pk=member.pk, email=member.email)
            .first()
        ):
            return
        address, _made = EmailAddress.objects.get_or_create(user=member, email=member.email)
    try:
        address.send_confirmation(request)
    except (OSError, ValueError) as error:
        logger.error("Could not send a verification link: %s", type(error).__name__)
        messages.error(request, _("The mail could not be sent just now. Try again later."))
    else:
        sent = _("A link is on its way to %(email)s. Open it to verify the address.")
        messages.success(request, sent % {"email": member.email})


class Confirm(allauth.ConfirmEmailView):
    """Works in any browser, and signs nobody in or out."""

    def logout_other_user(self, confirmation: Any) -> None:
        """A guest who was signed out could never come back."""

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {"address": self.object and self.object.email_address}

    def get_redirect_url(self) -> str:
        return reverse("account" if is_member(self.request) else "home")

    def post(self, *args: Any, **kwargs: Any) -> Any:
        try:
            owner = self.get_object().email_address.user_id
            with transaction.atomic():
                # allauth saves the address to its user, which must not undo a change of it.
                User.objects.select_for_update(no_key=True).get(pk=owner)
                return super().post(*args, **kwargs)
        except Http404:
            return render(self.request, self.template_name)
