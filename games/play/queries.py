"""The few queries of every move, as SQL that is built once and sent together.

Building a queryset takes several times the CPU of running it. The columns still come from the
models.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from games.play import rows
from games.play.rows import Names, Row, all_but

Statement = tuple[str, Sequence[Any]]
Write = tuple[Model, Names | None]
"""A row and the columns to update, or `None` to insert it."""


def database() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


def run(db: BaseDatabaseWrapper, statements: Sequence[Statement]) -> list[list[Any]]:
    """The rows of each, run in order. Postgres gets them all in one round trip.

    It still reads afresh for each, so one that follows a lock sees what the last holder wrote.
    """
    found: list[list[Any]] = []
    with db.cursor() as cursor, db.wrap_database_errors:
        driver = cursor.cursor
        if db.vendor == "postgresql":
            values = [value for _, params in statements for value in params]
            cursor.execute("; ".join(sql for sql, _ in statements), values)
        for sql, params in statements:
            if db.vendor != "postgresql":
                cursor.execute(sql, params)
            elif found:
                driver.nextset()
            found.append(driver.fetchall() if sql.startswith("SELECT") else [])
    return found


def locking(db: BaseDatabaseWrapper) -> str:
    """As `select_for_update(no_key=True)`. Each of SQLite's transactions holds the whole file."""
    assert db.in_atomic_block
    return " FOR NO KEY UPDATE" if db.features.has_select_for_update else ""


def select(model: type[Row], *, only: Names = (), lock: bool = False, **equal: Any) -> list[Row]:
    """As `filter(**equal)`, in no order. A list matches any of its values."""
    db = database()
    choices = {name: value if isinstance(value, list) else [value] for name, value in equal.items()}
    if not all(choices.values()):
        return []
    shape = tuple((name, len(values)) for name, values in choices.items())
    names = only or all_but(model)
    sql = _select_sql(model, names, shape) + (locking(db) if lock else "")
    params = [
        rows.stored(model, name, value, db) for name, values in choices.items() for value in values
    ]
    return [rows.build(model, names, values, db) for values in run(db, [(sql, params)])[0]]


def get(model: type[Row], *, only: Names = (), lock: bool = False, **equal: Any) -> Row:
    """The row with these unique values."""
    for row in select(model, only=only, lock=lock, **equal):
        return row
    raise model.DoesNotExist(f"No {model.__name__} has {equal}.")  # type: ignore[attr-defined]


def write(writes: Sequence[Write]) -> None:
    """With no signals and no `auto_now`. A new row does not learn its id."""
    db = database()
    if statements := [_writing(row, names, db) for row, names in writes if names != ()]:
        run(db, statements)


def update(row: Model, names: Sequence[str] = ()) -> None:
    """As `save(update_fields=names)`. With no names, every column is stored."""
    write([(row, tuple(names) or all_but(type(row), "id"))])


def insert(row: Model) -> None:
    write([(row, None)])


def columns(model: type[Model], names: Names, prefix: str = "") -> str:
    return ", ".join(prefix + _column(model, name) for name in names)


def table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _writing(row: Model, names: Names | None, db: BaseDatabaseWrapper) -> Statement:
    model = type(row)
    if names is None:
        sql, names = _insert_sql(model), all_but(model, "id")
    else:
        sql, names = _update_sql(model, names), (*names, "id")
    fields = rows.fields(model)
    return sql, [rows.stored(model, name, getattr(row, fields[name].attname), db) for name in names]


@cache
def _select_sql(model: type[Model], names: Names, shape: tuple[tuple[str, int], ...]) -> str:
    tests = " AND ".join(
        f"{_column(model, name)} IN ({', '.join(['%s'] * count)})" for name, count in shape
    )
    return f"SELECT {columns(model, names)} FROM {table(model)} WHERE {tests or True}"  # noqa: S608


@lru_cache(maxsize=256)
def _update_sql(model: type[Model], names: Names) -> str:
    settings = ", ".join(f"{_column(model, name)} = %s" for name in names)
    return f'UPDATE {table(model)} SET {settings} WHERE "id" = %s'  # noqa: S608


@cache
def _insert_sql(model: type[Model]) -> str:
    names = all_but(model, "id")
    values = ", ".join(["%s"] * len(names))
    return f"INSERT INTO {table(model)} ({columns(model, names)}) VALUES ({values})"  # noqa: S608


def _column(model: type[Model], name: str) -> str:
    return f'"{rows.fields(model)[name].column}"'
