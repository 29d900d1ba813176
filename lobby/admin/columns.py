"""Columns of dates, which Django would write in the server's zone."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import admin
from django.db.models import DateTimeField, Model

from games.templatetags.times import when


def with_local_times(model: type[Model], columns: Iterable[Any]) -> list[Any]:
    dates = {field.name: field for field in model._meta.fields if isinstance(field, DateTimeField)}
    return [_column(dates[column]) if column in dates else column for column in columns]


def _column(field: "DateTimeField[Any, Any]") -> Callable[[Model], str | None]:
    @admin.display(description=field.verbose_name, ordering=field.name)
    def moment(row: Model) -> str | None:
        return when(getattr(row, field.name)) or None

    return moment
