"""The queue of reports: the open ones first, and of those the oldest."""

from typing import Any

from django.contrib import admin
from django.db.models import Case, When
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.admin.base import ReadingAdmin
from lobby.admin.front import site
from lobby.admin.tools import Tool
from lobby.models import Report
from lobby.moderation import reports
from lobby.templatetags.moderation import admin_link, typed


def _is_open(report: Report) -> bool:
    return report.status == Report.Status.OPEN


@admin.register(Report, site=site)
class ReportAdmin(ReadingAdmin):
    list_display = ("about", "said", "why", "where", "made_at", "status")
    list_select_related = ("room",)
    list_filter = ("status",)
    search_fields = ("accused_name", "reason")
    tools = (
        Tool(
            "resolve",
            _("Resolve"),
            _("The report was right, and has been dealt with. It leaves the queue."),
            "lobby.settle_report",
            lambda by, report, _answers: reports.settle(by, report, Report.Status.RESOLVED),
            suits=_is_open,
        ),
        Tool(
            "dismiss",
            pgettext_lazy("a report", "Dismiss"),
            _("The report needs no action. It leaves the queue."),
            "lobby.settle_report",
            lambda by, report, _answers: reports.settle(by, report, Report.Status.DISMISSED),
            suits=_is_open,
        ),
    )

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        return [Case(When(status=Report.Status.OPEN, then="made_at")).asc(nulls_last=True), "-id"]

    def page_context(self, request: HttpRequest, row: Report) -> dict[str, Any]:
        return {
            "message_buttons": self.buttons(request, row.message),
            "person_buttons": self.buttons(request, row.accused),
            "sanctions": [
                (one, self.buttons(request, one)) for one in row.accused.sanctions.in_force()
            ],
        }

    @admin.display(description=_("about"))
    def about(self, report: Report) -> str:
        return format_html("{} #{}", typed(report.accused_name), report.accused_id)

    @admin.display(description=_("message"))
    def said(self, report: Report) -> str:
        return typed(next((line["text"] for line in report.context if line["reported"]), ""))

    @admin.display(description=_("reason"))
    def why(self, report: Report) -> str:
        return typed(report.reason)

    @admin.display(description=_("room"))
    def where(self, report: Report) -> str:
        return admin_link(report.room)
