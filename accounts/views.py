"""Continue on another device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guests
from accounts.access import is_local_path
from accounts.sharing import shared_link


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def offer_device_link(request: HttpRequest) -> HttpResponse:
    user = guests.visitor(request)
    if request.method != "POST" or user is None or not user.is_guest:
        return redirect("home")
    next_path = request.POST.get("next", "")
    if not (is_local_path(next_path) and next_path.isascii() and len(next_path) <= 200):
        next_path = "/"
    token = guests.issue_link(user, next_path)
    context = {
        "link": shared_link(request, reverse("use_device_link", args=[token])),
        "next_path": next_path,
        "minutes": guests.LINK_LIFE.seconds // 60,
    }
    return render(request, "accounts/offer_link.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def use_device_link(request: HttpRequest, token: str) -> HttpResponse:
    # Only a POST spends the link, since chat apps fetch whatever is pasted into them.
    link = guests.use_link(token) if request.method == "POST" else guests.find_link(token)
    if link is None:
        return render(request, "accounts/link_spent.html", status=410)
    if request.method == "POST":
        guests.sign_in(request, link.user)
        return redirect(link.next_path)
    current = guests.visitor(request)
    context = {"guest": link.user, "replaces": current if current != link.user else None}
    return render(request, "accounts/use_link.html", context)
