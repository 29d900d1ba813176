"""What the outbox has sent and what it could not. No page here holds an address or an endpoint."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.notifications import sending
from accounts.notifications.outbox_models import Delivery
from games.engine.refusal import Refusal, gettext_noop
from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.templatetags.moderation import admin_link


class Trouble(admin.SimpleListFilter):
    title = _("trouble")
    parameter_name = "trouble"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("unsent", _("Failed, and still unsent"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(Delivery.IN_TROUBLE) if self.value() else queryset


def _retry(delivery: Delivery) -> None:
    if not sending.retry(delivery):
        raise Refusal("stale", gettext_noop("It has not failed, or is being sent just now."))


@admin.register(Delivery, site=site)
class DeliveryAdmin(ReadingAdmin):
    list_display = ("id", "person", "kind", "channel", "state", "failures", "error", "due_at")
    list_select_related = ("notice__user",)
    list_filter = (Trouble, "state", "channel")
    ordering = ("-id",)
    tools = (
        Tool(
            "retry",
            _("Try again now"),
            _("It is sent only if it is still news."),
            "accounts.change_delivery",
            lambda _by, delivery, _answers: _retry(delivery),
            suits=lambda delivery: delivery.failures and delivery.state in Delivery.UNSENT,
        ),
    )

    @admin.display(description=_("person"))
    def person(self, delivery: Delivery) -> str:
        return admin_link(delivery.notice.user)

    @admin.display(description=_("kind"))
    def kind(self, delivery: Delivery) -> str:
        return delivery.notice.kind
