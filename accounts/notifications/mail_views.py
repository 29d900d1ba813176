"""Turning e-mail on and off, and the link at the foot of every mail."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts import guests, verification
from accounts.access import is_local_path, member_required
from accounts.notifications import mail
from accounts.notifications.outbox_models import MailChoice


@member_required
def choose(request: HttpRequest) -> HttpResponse:
    """Turning it on again sends another link, while the address is not verified."""
    member, wish = guests.visitor(request), request.POST.get("mail")
    assert member
    if wish == "off":
        MailChoice.objects.filter(user=member).delete()
        messages.success(request, _("You will get no more notifications by e-mail."))
    elif wish == "on":
        if not settings.SENDS_MAIL:
            raise Http404
        here = {"language": translation.get_language(), "origin": _origin(request)}
        MailChoice.objects.update_or_create(user=member, defaults=here)
        if not member.email:
            return redirect("account_change_email")
        if verification.is_verified(member):
            messages.success(request, _("You will be told by e-mail."))
        else:
            verification.send_link(request, member)
    back_to = request.POST.get("next", "")
    return redirect(back_to if is_local_path(back_to) else "account")


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058). The token is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, because mail filters open every link."""
    if (user_id := mail.owner_of(token)) is None:
        return render(request, "notifications/mail_unsubscribe.html", {"broken": True}, status=404)
    choice = MailChoice.objects.filter(user=user_id)
    if request.method == "POST":
        choice.delete()
    return render(request, "notifications/mail_unsubscribe.html", {"is_on": choice.exists()})


def _origin(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")[:300]
