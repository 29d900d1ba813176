"""The few queries of every move, as SQL that is built once.

Building a queryset takes several times the CPU of running it. The columns still come from the
models, and so does the conversion of each value.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)
Names = tuple[str, ...]


def select(model: type[Row], *, only: Names = (), lock: bool = False, **equal: Any) -> list[Row]:
    """As `filter(**equal)`, in no order. A list matches any of its values.

    `lock` is `select_for_update(no_key=True)`, and needs a transaction.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    assert connection.in_atomic_block or not lock
    choices = {name: value if isinstance(value, list) else [value] for name, value in equal.items()}
    if not all(choices.values()):
        return []
    shape = tuple((name, len(values)) for name, values in choices.items())
    sql = _select_sql(model, only, shape)
    # SQLite locks no rows: each of its transactions holds the whole database.
    if lock and connection.features.has_select_for_update:
        sql += " FOR NO KEY UPDATE"
    params = [
        _fields(model)[name].get_db_prep_value(value, connection)
        for name, values in choices.items()
        for value in values
    ]
    return list(model._default_manager.raw(sql, params))


def get(model: type[Row], *, only: Names = (), lock: bool = False, **equal: Any) -> Row:
    """The row with these unique values."""
    for row in select(model, only=only, lock=lock, **equal):
        return row
    raise model.DoesNotExist(f"No {model.__name__} has {equal}.")  # type: ignore[attr-defined]


def update(row: Model, names: Sequence[str] = ()) -> None:
    """As `save(update_fields=names)`, with no signals. With no names, every column is stored."""
    connection, model = connections[DEFAULT_DB_ALIAS], type(row)
    names = tuple(names) or all_but(model, "id")
    fields = [_fields(model)[name] for name in (*names, "id")]
    params = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(_update_sql(model, names), params)


@cache
def all_but(model: type[Model], *left_out: str) -> Names:
    return tuple(name for name in _fields(model) if name not in left_out)


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.name: field for field in model._meta.fields}


@cache
def _select_sql(model: type[Model], only: Names, shape: tuple[tuple[str, int], ...]) -> str:
    columns = ", ".join(_column(model, name) for name in only or _fields(model))
    tests = " AND ".join(
        f"{_column(model, name)} IN ({', '.join(['%s'] * count)})" for name, count in shape
    )
    return f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {tests}'  # noqa: S608


@cache
def _update_sql(model: type[Model], names: Names) -> str:
    columns = ", ".join(f"{_column(model, name)} = %s" for name in names)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "id" = %s'  # noqa: S608


def _column(model: type[Model], name: str) -> str:
    return f'"{_fields(model)[name].column}"'
