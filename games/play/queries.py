"""The few queries of every move, as SQL that is built once.

Building a queryset takes several times the CPU of running it. The columns still come from the
models, and so does the conversion of each value.
"""

from collections.abc import Callable, Sequence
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
    names = _in_model_order(model, only)
    sql = _select_sql(model, names, shape)
    # SQLite locks no rows: each of its transactions holds the whole database.
    if lock and connection.features.has_select_for_update:
        sql += " FOR NO KEY UPDATE"
    params = [
        _fields(model)[name].get_db_prep_value(value, connection)
        for name, values in choices.items()
        for value in values
    ]
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        found = [list(values) for values in cursor.fetchall()]
    for place, column, convert in _converters(model, names):
        for values in found:
            values[place] = convert(values[place], column, connection)
    attributes = [_fields(model)[name].attname for name in names]
    return [model.from_db(DEFAULT_DB_ALIAS, attributes, values) for values in found]


def get(model: type[Row], *, only: Names = (), lock: bool = False, **equal: Any) -> Row:
    """The row with these unique values."""
    for row in select(model, only=only, lock=lock, **equal):
        return row
    raise model.DoesNotExist(f"No {model.__name__} has {equal}.")  # type: ignore[attr-defined]


def update(row: Model, names: Sequence[str] = ()) -> None:
    """As `save(update_fields=names)`, with no signals. With no names, every column is stored."""
    connection, model = connections[DEFAULT_DB_ALIAS], type(row)
    names = tuple(names) or all_but(model, "id")
    with connection.cursor() as cursor:
        cursor.execute(_update_sql(model, names), _stored_values(row, (*names, "id")))


def insert(row: Model) -> None:
    """Store a new row, with no signals and no `auto_now`. It does not learn its id."""
    model = type(row)
    names = all_but(model, "id")
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_insert_sql(model, names), _stored_values(row, names))


@cache
def all_but(model: type[Model], *left_out: str) -> Names:
    return tuple(name for name in _fields(model) if name not in left_out)


def _stored_values(row: Model, names: Names) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    fields = [_fields(type(row))[name] for name in names]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


@cache
def _in_model_order(model: type[Model], only: Names) -> Names:
    return tuple(name for name in _fields(model) if name in only or not only)


@cache
def _converters(model: type[Model], names: Names) -> list[tuple[int, Any, Callable[..., Any]]]:
    """What Django runs on each column that it reads: the database's step, then the field's."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [_fields(model)[name].get_col(model._meta.db_table) for name in names]
    return [
        (place, column, convert)
        for place, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.name: field for field in model._meta.fields}


@cache
def _select_sql(model: type[Model], names: Names, shape: tuple[tuple[str, int], ...]) -> str:
    columns = ", ".join(_column(model, name) for name in names)
    tests = " AND ".join(
        f"{_column(model, name)} IN ({', '.join(['%s'] * count)})" for name, count in shape
    )
    return f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {tests}'  # noqa: S608


@cache
def _update_sql(model: type[Model], names: Names) -> str:
    columns = ", ".join(f"{_column(model, name)} = %s" for name in names)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "id" = %s'  # noqa: S608


@cache
def _insert_sql(model: type[Model], names: Names) -> str:
    columns = ", ".join(_column(model, name) for name in names)
    values = ", ".join(["%s"] * len(names))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({values})'  # noqa: S608


def _column(model: type[Model], name: str) -> str:
    return f'"{_fields(model)[name].column}"'
