"""The admin's way in, and its front page."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.contrib.contenttypes.views import shortcut
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext_lazy as _

from accounts.access import is_member
from accounts.notifications.outbox_models import Delivery
from lobby import sanctions
from lobby.models import Report


class ModerationSite(admin.AdminSite):
    site_header = site_title = _("Meldhall admin")
    index_title = _("Moderation")
    index_template = "admin/moderation/front.html"

    def has_permission(self, request: HttpRequest) -> bool:
        if not super().has_permission(request):
            return False
        return request.user.is_superuser or not sanctions.ban_on(request.user.pk)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        own = path("r/<int:content_type_id>/<path:object_id>/", self.admin_view(_view_on_site))
        return [own, *super().get_urls()]

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """The site's own page is the only way in, so its limits on guessing hold here too."""
        if self.has_permission(request):
            return redirect("admin:index")
        if is_member(request):
            raise PermissionDenied
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_logout")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        waiting = Report.objects.filter(status=Report.Status.OPEN).count()
        unsent = Delivery.objects.filter(Delivery.IN_TROUBLE).count
        return super().index(request, {"open_reports": waiting, "unsent_notices": unsent})


def _view_on_site(request: HttpRequest, content_type_id: int, object_id: str) -> HttpResponse:
    """Django's own lets an id that is no UUID through as a 500."""
    try:
        return shortcut(request, content_type_id, object_id)
    except ValidationError:
        raise Http404 from None


site = ModerationSite(name="admin")
site.disable_action("delete_selected")
