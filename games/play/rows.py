"""Turning a database's values into model instances and back, without the ORM's work a column."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Final, TypeVar
from uuid import UUID

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import (
    BooleanField,
    CharField,
    Field,
    ForeignKey,
    IntegerField,
    JSONField,
    Model,
)
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Names = tuple[str, ...]

_AS_STORED: Final = "_as_stored"
_PLAIN_FIELDS: Final = (BooleanField, CharField, IntegerField)
_PLAIN_VALUES: Final = {bool, str, int}
_PREPARED_VALUES: Final = {datetime, timedelta, UUID}


@cache
def fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.name: field for field in model._meta.fields}


@cache
def all_but(model: type[Model], *left_out: str) -> Names:
    return tuple(name for name in fields(model) if name not in left_out)


def build(model: type[Row], names: Names, values: Sequence[Any], db: BaseDatabaseWrapper) -> Row:
    """As `from_db`, with no signals. Columns that are not named are deferred."""
    attributes, converters = _reading(model, names)
    held = dict(zip(attributes, values, strict=True))
    for attribute, column, convert in converters:
        if held[attribute] is not None:
            held[attribute] = convert(held[attribute], column, db)
    state = ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    row = object.__new__(model)
    row.__dict__ = {**held, "_state": state, _AS_STORED: held}
    return row


def take_changes(row: Model) -> Names:
    """The columns assigned another value since `build` or the last call; all, if it is not ours."""
    held, before = row.__dict__, row.__dict__.get(_AS_STORED)
    if before is None:
        return all_but(type(row), "id")
    changes = {name: held[name] for name, value in before.items() if held[name] != value}
    held[_AS_STORED] = before | changes
    return tuple(_names_by_attribute(type(row))[attribute] for attribute in changes)


def stored(model: type[Model], name: str, value: Any, db: BaseDatabaseWrapper) -> Any:
    """As the field's `get_db_prep_save`."""
    field = _holder(model, name)
    if value is None or (type(value) in _PLAIN_VALUES and isinstance(field, _PLAIN_FIELDS)):
        return value
    if isinstance(field, JSONField):
        return msgspec.json.encode(value).decode()
    return field.get_db_prep_value(value, db, prepared=type(value) in _PREPARED_VALUES)


@cache
def _holder(model: type[Model], name: str) -> "Field[Any, Any]":
    """The field that gives the column its type."""
    field = fields(model)[name]
    return field.target_field if isinstance(field, ForeignKey) else field


@cache
def _names_by_attribute(model: type[Model]) -> dict[str, str]:
    return {field.attname: name for name, field in fields(model).items()}


@cache
def _reading(
    model: type[Model], names: Names
) -> tuple[Names, list[tuple[str, Any, Callable[..., Any]]]]:
    chosen = [fields(model)[name] for name in names]
    columns = [(field.attname, field.get_col(model._meta.db_table)) for field in chosen]
    converters = [
        (attribute, column, convert)
        for attribute, column in columns
        for convert in _converters(column)
    ]
    return tuple(field.attname for field in chosen), converters


def _converters(column: Any) -> list[Callable[..., Any]]:
    if isinstance(column.target, JSONField):
        return [lambda text, _column, _db: msgspec.json.decode(text)]
    if isinstance(column.target, _PLAIN_FIELDS):
        return []  # Both drivers give these as they should be.
    db = connections[DEFAULT_DB_ALIAS]
    return [*db.ops.get_db_converters(column), *column.get_db_converters(db)]
