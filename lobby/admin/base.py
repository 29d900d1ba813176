"""A list and a page that only read, with confirmed actions as the one way to change anything."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.access import is_local_path
from lobby.admin.columns import with_local_times
from lobby.admin.tools import Tool

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

MOST_ROWS = 100


class ReadingAdmin(ModelAdmin):
    tools: ClassVar[Sequence[Tool]] = ()
    list_per_page = list_max_show_all = MOST_ROWS
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the filters on show. Any other could spell out a secret, a letter at a time."""
        return any(
            lookup in (one, f"{one}__exact")
            if isinstance(one, str)
            else lookup == getattr(one, "parameter_name", None)
            for one in self.list_filter
        )

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return with_local_times(self.model, super().get_list_display(request))

    def page_context(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        return {}

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        """A page of our own, since Django's would show every field, secrets included."""
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        (row,) = self.rows_named(request, [object_id])
        context = {
            "title": capfirst(self.opts.verbose_name),
            "row": row,
            "buttons": self.buttons(request, row),
            **self.page_context(request, row),
        }
        return self._render(request, f"{self.opts.model_name}.html", context)

    def delete_view(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponse:
        """Django's would look the row up, by any field it is sent, before it refuses."""
        raise PermissionDenied

    def history_view(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponse:
        """The log is one searchable list, since an action on one row often changes others."""
        return redirect("admin:admin_logentry_changelist")

    def buttons(self, request: HttpRequest, row: Model | None) -> list[tuple[str, str]]:
        """The label and address of each action for a row of any model, leading back here."""
        if row is None:
            return []
        owner = self.admin_site.get_model_admin(type(row))
        assert isinstance(owner, ReadingAdmin)
        return [
            (str(tool.label), owner.confirmation_url(tool.name, [row.pk], request.path))
            for tool in owner.tools
            if tool.is_open_to(request) and tool.suits(row) and not tool.objection(request, row)
        ]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        def ask(name: str, _admin: object, request: HttpRequest, rows: QuerySet[Any]) -> Any:
            keys = list(rows.values_list("pk", flat=True)[: MOST_ROWS + 1])
            if len(keys) > MOST_ROWS:
                self.message_user(request, _("Choose one page of rows at most."), "error")
                return None
            return redirect(self.confirmation_url(name, keys, request.get_full_path()))

        tools = [tool for tool in self.tools if tool.is_open_to(request)]
        return {tool.name: (partial(ask, tool.name), tool.name, tool.label) for tool in tools}

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        if not self._are_keys(request.POST.getlist(ACTION_CHECKBOX_NAME)):
            raise BadRequest("That is not the key of a row.")
        return super().response_action(request, queryset)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.confirm)
        return [path("do/<slug:name>/", view, name=self._url_name("do")), *super().get_urls()]

    def confirmation_url(self, name: str, keys: Sequence[object], back_to: str) -> str:
        query = urlencode({"row": [str(key) for key in keys], "next": back_to}, doseq=True)
        return f"{reverse('admin:' + self._url_name('do'), args=[name])}?{query}"

    def confirm(self, request: HttpRequest, name: str) -> HttpResponse:
        tool = next((tool for tool in self.tools if tool.name == name), None)
        if tool is None:
            raise Http404
        if not (tool.is_open_to(request) and self.has_view_permission(request)):
            raise PermissionDenied
        rows = self.rows_named(request, request.GET.getlist("row"))
        back_to = request.GET.get("next", "")
        if not is_local_path(back_to):
            back_to = reverse("admin:" + self._url_name("changelist"))
        form = tool.form(request.POST if request.method == "POST" else None)
        if form.is_valid():
            tool.use(request, rows, form)
            return redirect(back_to)
        listed = [(row, tool.objection(request, row)) for row in rows]
        context = {
            "title": tool.label,
            "tool": tool,
            "rows": listed,
            "form": form,
            "can_act": not all(objection for _row, objection in listed),
        }
        return self._render(request, "confirm.html", {**context, "back_to": back_to})

    def rows_named(self, request: HttpRequest, keys: Sequence[str]) -> list[Any]:
        named = self.get_queryset(request).filter(pk__in=keys if self._are_keys(keys) else [])
        if rows := list(named[:MOST_ROWS]):
            return rows
        raise Http404

    def _are_keys(self, keys: Sequence[str]) -> bool:
        """Whether the database could be asked for them: of the right type, and within its range."""
        field = self.opts.pk
        try:
            for key in keys:
                field.run_validators(field.to_python(key))
        except ValidationError:
            return False
        return True

    def _url_name(self, view: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{view}"

    def _render(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts}
        return render(request, f"admin/moderation/{template}", {**shared, **context})
