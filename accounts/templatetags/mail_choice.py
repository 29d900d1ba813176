from django import template
from django.conf import settings
from django.http import HttpRequest

from accounts import guests, verification
from accounts.notifications.outbox_models import MailChoice

register = template.Library()


@register.simple_tag
def mail_state(request: HttpRequest) -> str:
    """Where the visitor stands with notices by e-mail. It is empty on a site that sends none."""
    if not settings.SENDS_MAIL:
        return ""
    user = guests.visitor(request)
    if user is None or user.is_guest:
        return "guest"
    if not user.email:
        return "no_address"
    if not MailChoice.objects.filter(user=user).exists():
        return "off"
    return "on" if verification.is_verified(user) else "unverified"
