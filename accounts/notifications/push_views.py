"""The page on which people choose how to be told, and what its scripts ask."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import guests
from accounts.access import is_local_path
from accounts.models import User
from accounts.notifications import push_endpoints, push_keys, push_subscriptions


@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    user = guests.visitor(request)
    browsers = push_subscriptions.of_user(user).count() if user else 0
    others = browsers - push_subscriptions.of_browser(request, user).count() if user else 0
    return render(request, "notifications/page.html", {"other_browsers": others})


@never_cache
@require_safe
def offer(request: HttpRequest) -> HttpResponse:
    """The offer by itself, for a room's page to fetch when its moment comes."""
    back_to = request.GET.get("next", "")
    context = {"next": back_to if is_local_path(back_to) else "/"}
    return render(request, "notifications/offer.html", context)


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def subscription(request: HttpRequest) -> HttpResponse:
    user = guests.visitor(request)
    if request.method != "POST":
        return JsonResponse(_what_is_held(request, user) if user else {"key": None})
    if user is None:
        return _refusal("signed_out", _("Sign in or take a seat first."), 403)
    endpoint, p256dh, auth = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    if push_endpoints.service_of(endpoint) is None:
        reason = _("This site does not know your browser’s push service.")
        return _refusal("unknown_push_service", reason, 400)
    if not (
        push_keys.are_usable(p256dh, auth)
        and push_subscriptions.keep(request, user, endpoint, p256dh, auth)
    ):
        return _refusal("bad_subscription", _("Your browser’s subscription cannot be used."), 400)
    if (replaced := request.POST.get("replaces", "")) != endpoint:
        push_subscriptions.drop(user, replaced)
    return HttpResponse(status=204)


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    if user := guests.visitor(request):
        push_subscriptions.drop(user, request.POST.get("endpoint", ""))
    return HttpResponse(status=204)


def _what_is_held(request: HttpRequest, user: User) -> dict[str, object]:
    stale = timezone.now() - push_subscriptions.RENEWAL
    return {
        "key": push_keys.public_key(),
        "token": get_token(request),  # A service worker cannot read the cookie.
        "held": [
            {"endpoint": one.endpoint, "is_fresh": one.renewed_at > stale}
            for one in push_subscriptions.of_browser(request, user)
        ],
    }


def _refusal(code: str, reason: str, status: int) -> JsonResponse:
    return JsonResponse({"code": code, "reason": reason}, status=status)
